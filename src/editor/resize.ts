import { MAX_CELLS } from '../scene/sizes.js';
import { FlingboxError } from '../error.js';
import type { Scene } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';

/** Top-down, a map grows and shrinks at the bottom. In side view it does so at the sky, and the ground stays where it is. */
export function withMapHeight(scene: Scene, height: number): Scene {
  const { bounds, tiles, map } = scene;
  if (viewOf(scene) === 'above') return { ...scene, bounds: { ...bounds, height } };
  // Without a map of their own, tiles count from the top of the bounds, so those can move only by whole rows.
  const size = tiles && !map ? tiles.size : undefined;
  const wanted = height - bounds.height;
  const rows = size ? Math.sign(wanted) * Math.max(Math.round(Math.abs(wanted) / size), 1) : 0;
  const added = size ? rows * size : wanted;
  const resized = { ...scene, bounds: { ...bounds, y: bounds.y - added, height: bounds.height + added } };
  if (!tiles || !rows) return resized;
  if (tiles.rows.slice(0, Math.max(-rows, 0)).some((row) => /[^.\d]/.test(row)))
    throw new FlingboxError('that would cut off tiles at the top. Erase them first');
  const sky = Array.from({ length: Math.min(Math.max(rows, 0), MAX_CELLS + 1) }, () => '');
  return { ...resized, tiles: { ...tiles, rows: [...sky, ...tiles.rows.slice(Math.max(-rows, 0))] } };
}
