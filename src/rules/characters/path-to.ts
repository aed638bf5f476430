import { distance, type Point } from '../../math/point.js';
import { contains } from '../../math/rect.js';
import { Category } from '../../physics/filters.js';
import { isBlockedNear } from '../../physics/queries/rays.js';
import { halfHeightOf } from '../../scene/parts.js';
import { viewOf } from '../../scene/view.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../world.js';
import { type Character, copyPoint, type Way } from './character.js';
import { hasZones, laddersIn, zonesNear } from './surroundings.js';

/** In radii: how far down a walker feels for ground, one radius ahead. The deeper allows for the steepest slope. */
const DEPTH = { usual: 2.7, onSlope: 3.3 };
/** In radii. Ground that is further below a walker's centre slopes by more than 30 degrees. */
const LEVEL_GROUND = 1.15;
const FOOTING = Category.wall | Category.tree | Category.platform | Category.prop;

export function hasGroundAhead(world: GameWorld, character: Character, direction: number): boolean {
  const { physics } = world;
  const { x, y, raw } = character.body;
  const { radius } = character.settings;
  // The centre of a tall one's lower end.
  const low = y + (halfHeightOf(character.settings) - radius);
  const feels = (ahead: number, depth: number): boolean => {
    const to = { x: x + ahead * radius, y: low + depth * radius };
    return isBlockedNear(raw, physics.units, to, FOOTING) || physics.queries.isBlocked({ x, y }, to, FOOTING);
  };
  if (feels(direction, DEPTH.usual) || (!feels(0, LEVEL_GROUND) && feels(direction, DEPTH.onSlope)))
    return true;
  const ahead = { x: x + direction * radius, y: low + LEVEL_GROUND * radius };
  const ladders = hasZones(world) ? laddersIn(world, zonesNear(world, character)) : [];
  return ladders.some((ladder) => ladder.y > low && contains(ladder, ahead));
}

/** Top-down: where to head for, and about how far it is to go. The crowd asks again what a rule has just asked. */
export function wayOf({ lookups }: GameWorld, character: Character, goal: Point): Way | undefined {
  const { body, lastWay: way } = character;
  const { x, y, reach } = body;
  const { from, goal: to } = way;
  if (
    way.version !== lookups.version ||
    way.reach !== reach ||
    from.x !== x ||
    from.y !== y ||
    to.x !== goal.x ||
    to.y !== goal.y
  ) {
    const found = lookups.routes.find(copyPoint(from, body), reach, goal);
    copyPoint(to, goal);
    way.version = lookups.version;
    way.reach = reach;
    way.rank = found?.rank ?? Infinity;
    if (found) copyPoint(way.toward, found.toward);
  }
  return way.rank < Infinity ? way : undefined;
}

/** The direction in which a character should set out. It is shorter than 1 only where a full step would overshoot. */
export function pathTo(world: GameWorld, character: Character, goal: Point): Point | undefined {
  const { body, state } = character;
  const step = character.settings.speed * TICK;
  if (viewOf(world.settings) === 'side') {
    const gap = goal.x - body.x;
    if (gap && state.grounded && !hasGroundAhead(world, character, Math.sign(gap))) return undefined;
    return { x: gap && gap / Math.max(Math.abs(gap), step), y: 0 };
  }
  const way = wayOf(world, character, goal);
  if (!way) return undefined;
  const { from, toward } = way;
  const span = Math.max(distance(from, toward), step) || 1;
  return { x: (toward.x - from.x) / span, y: (toward.y - from.y) / span };
}
