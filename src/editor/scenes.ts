// Scenes that the editor makes whole.
import { safePlaceIn } from '../rules/readings.js';
import type { SceneBody } from '../scene/body.js';
import { createScene } from '../scene/parse.js';
import type { Scene } from '../scene/scene.js';
import { STANDARD_TILE } from '../scene/layout.js';
import { Slot, motionAt, type Snapshot, STRIDE } from '../sim/snapshot.js';
import { remove } from './edits.js';

export function emptyScene(view: 'above' | 'side'): Scene {
  const [columns, count] = view === 'side' ? [60, 16] : [32, 20];
  const isWall = (row: number): boolean =>
    row >= count - (view === 'side' ? 2 : 1) || (view === 'above' && row === 0);
  const rows = Array.from({ length: count }, (_, row) =>
    isWall(row) ? '#'.repeat(columns) : view === 'side' ? '' : `#${'.'.repeat(columns - 2)}#`,
  );
  const bounds = { x: 0, y: 0, width: columns * STANDARD_TILE, height: count * STANDARD_TILE };
  return createScene({
    bounds,
    ...(view === 'side' && { gravity: 1200, substeps: 4 }),
    tiles: { rows },
    camera: { margin: '35%', halfLife: 0.1 },
  });
}

/** `scene` with its moving bodies as they are in a snapshot of its run. Bullets are left out. */
export function sceneOfMoment(scene: Scene, snapshot: Snapshot): Scene {
  const { cast, values } = snapshot;
  const moving = cast.origins.flatMap((origin, index): SceneBody[] => {
    if (origin.kind === 'bullet') return [];
    const { spin = 0, ...motion } = motionAt(snapshot, index);
    if (origin.kind === 'prop') return [{ ...origin, ...motion, spin }];
    // A scene starts on the ground, so a player over a tree goes to its last clear place.
    const landing = origin.kind === 'player' && safePlaceIn(snapshot);
    const hp = values[index * STRIDE + Slot.hp];
    return [{ ...origin, ...motion, vx: 0, vy: 0, ...landing, ...(hp ? { hp } : {}) }];
  });
  const isGone = (body: SceneBody): boolean =>
    !cast.indexOf.has(body.id) && !(body.kind === 'prop' && body.type !== 'dynamic');
  const kept = remove(scene, new Set(scene.bodies.filter(isGone).map(({ id }) => id)));
  return { ...kept, bodies: [...kept.bodies.filter(({ id }) => !cast.indexOf.has(id)), ...moving] };
}
