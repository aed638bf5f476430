// The hero's size and jump.
import { shapeBounds } from '../../geometry/shape.js';
import { clamp } from '../../math/point.js';
import { STANDARD_TILE } from '../../scene/layout.js';
import type { MapObject, SceneMap } from '../../scene/map.js';
import { scaledSettings } from '../../scene/settings.js';
import type { View } from '../../scene/view.js';
import { openStart } from './open-start.js';
import { neededJump } from './play.js';
import type { Guess, Thing } from './things.js';
import { layerSenses, senseOf } from './words.js';

/** `unit` is 1 for the standard hero, who suits tiles of 64 px. `jumpHeight` is the least that it needs, in pixels. */
export type Hero = { unit: number; jumpHeight?: number };

/** Pixels. */
export const STANDARD_RADIUS = 22;
/** Tiles. */
const STANDARD_WIDTH = (2 * STANDARD_RADIUS) / STANDARD_TILE;

function heroByMark(map: SceneMap, view: View, start?: MapObject): Guess<Hero> {
  const unitOf = (size: number): number => clamp(size, 1, 4096) / STANDARD_TILE;
  // A map made only of objects has a grid of any size, and the hero's picture tells the scale better.
  if (map.source?.tiles === 0 && start?.picture) {
    const { width, height } = start.picture;
    return { value: { unit: unitOf(Math.min(width, height)) }, reason: 'the player’s picture' };
  }
  const tile = map.tileSize ?? Math.min(map.cellWidth, map.cellHeight);
  const byGrid = { value: { unit: unitOf(tile) }, reason: `tiles of ${tile} px` };
  if (!start || start.point || senseOf(start) !== 'player') return byGrid;
  const { width, height } = start.picture ?? shapeBounds(start.shape, start);
  // A wide box is a place to start in, and a picture has a margin, so only a clearly tall figure counts.
  if (height < 1.75 * tile || height > 8 * tile || width > 1.25 * height) return byGrid;
  const widest = view === 'above' && width < 3 * tile ? tile : Math.max(width, tile);
  const size = clamp(Math.sqrt(width * height), tile, (0.95 * widest) / STANDARD_WIDTH);
  return {
    value: { unit: unitOf(size), jumpHeight: 2 * height },
    reason: `a player of ${Math.round(width)} x ${Math.round(height)} px on tiles of ${tile} px`,
  };
}

export function guessHero(map: SceneMap, view: View, things: Thing[], start?: MapObject): Guess<Hero> {
  const hero = heroByMark(map, view, start);
  const senses = [
    ...map.layers.flatMap(layerSenses),
    ...map.tiles.map(senseOf),
    ...things.map(({ object }) => senseOf(object)),
  ];
  const hasOtherWayUp = senses.some(
    (sense) => sense === 'ladder' || sense === 'spring' || sense === 'moving',
  );
  if (view === 'above' || hasOtherWayUp) return hero;
  const { unit, jumpHeight: least = 0 } = hero.value;
  const from = start ?? openStart(map, view, things);
  const jumpHeight = from && neededJump(map, from, Math.max(scaledSettings(unit).player.jumpHeight, least));
  if (!jumpHeight) return hero;
  return {
    value: { unit, jumpHeight },
    reason: `${hero.reason}, with a jump raised to reach most of the ground`,
  };
}
