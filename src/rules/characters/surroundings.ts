// The ladders, the water and the floor belts around a character. They are sensors, and moving in them is the controller's work.
import { distanceToShape, shapeBounds } from '../../geometry/shape.js';
import { length, type Point } from '../../math/point.js';
import { type Pose, rotate, toLocal } from '../../math/pose.js';
import { grow } from '../../math/rect.js';
import type { Ladder, Water } from '../../physics/character/controller.js';
import { flowOf, numberOf } from '../../scene/act-data.js';
import type { Act, SceneProp } from '../../scene/body.js';
import { halfHeightOf } from '../../scene/parts.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';

const ACTS: readonly Act[] = ['ladder', 'water', 'conveyor'];
const NONE: readonly SceneProp[] = [];

/** Most scenes have none, and then no character needs to look. */
export function hasZones({ bodies }: GameWorld): boolean {
  return ACTS.some((act) => bodies.find(act).length);
}

/** The zones that a character could touch in this tick. */
export function zonesNear({ physics, bodies }: GameWorld, { body }: Character): readonly SceneProp[] {
  const reach = 2 * body.reach + length(body.vx, body.vy) * TICK;
  const ids = physics.queries.sensorsIn(grow({ x: body.x, y: body.y, width: 0, height: 0 }, reach));
  if (!ids.length) return NONE;
  return ids
    .map((id) => bodies.originOf(id))
    .filter(
      (origin): origin is SceneProp => origin?.kind === 'prop' && !!origin.acts && ACTS.includes(origin.acts),
    );
}

function poseOf({ bodies }: GameWorld, zone: SceneProp): Pose & { vx: number; vy: number } {
  const moving = bodies.actors.get(zone.id)?.body;
  const { x, y, angle } = moving ?? zone;
  return { x, y, angle, vx: moving?.vx ?? 0, vy: moving?.vy ?? 0 };
}

export function laddersIn(world: GameWorld, zones: readonly SceneProp[]): Ladder[] {
  return zones
    .filter(({ acts }) => acts === 'ladder')
    .map((zone) => {
      const pose = poseOf(world, zone);
      return { ...shapeBounds(zone.shape, pose), vx: pose.vx, vy: pose.vy };
    });
}

/** The water that a character's centre is in. A pool may be made of several bodies, one above another. */
export function waterIn(
  world: GameWorld,
  zones: readonly SceneProp[],
  character: Character,
): Water | undefined {
  const { x, y } = character.body;
  const half = halfHeightOf(character.settings);
  const pools = zones.filter(({ acts }) => acts === 'water');
  const poolAt = (point: Point): SceneProp | undefined =>
    pools.find((pool) => !distanceToShape(pool.shape, toLocal(poseOf(world, pool), point)));
  const pool = poolAt({ x, y });
  if (!pool) return undefined;
  const top = poolAt({ x, y: y - half }) ?? pool;
  return { depth: y + half - shapeBounds(top.shape, poseOf(world, top)).y, flow: flowOf(pool) };
}

/** In top-down view: the velocity of the belt that a character's centre is on, in px/s. */
export function beltIn(
  world: GameWorld,
  zones: readonly SceneProp[],
  { body }: Character,
): Point | undefined {
  const belt = zones.find(
    (zone) => zone.acts === 'conveyor' && !distanceToShape(zone.shape, toLocal(poseOf(world, zone), body)),
  );
  return belt && rotate({ x: numberOf(belt, 'speed', world.settings), y: 0 }, poseOf(world, belt).angle);
}
