// What is worth a move of its own, whatever the guide says.
import { add, distance, length, limitLength, type Point, scale, subtract } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import { wordOf } from '../../scene/act-data.js';
import { isSensor } from '../../scene/parts.js';
import type { Body } from '../../physics/body.js';
import type { GameWorld } from '../../rules/world.js';
import {
  idsActing,
  nearestOf,
  placedBodies,
  type PlacedBody,
  propsActing,
  switchesToPress,
} from '../bodies.js';
import { feetOf, playerIn } from '../player.js';

/** Where to head for in this tick. Undefined once there is nothing left to head for. */
export type Subgoal = { at(world: GameWorld): Point | undefined; isMoving: boolean };

/** A loose body, and the goal or the switch that it has to get to. On a switch it has to come to rest. */
export type PushTask = { load: number; goal: Point; rests?: boolean };

/** How many times longer pushing something takes than walking. */
const PUSHING = 4;

export function subgoalAt(world: GameWorld, { id, area }: PlacedBody): Subgoal {
  const isMoving = world.bodies.actors.has(id);
  function at({ bodies }: GameWorld): Point | undefined {
    if (isMoving) return bodies.actors.get(id)?.body.center;
    // A target that is a point has the id 0, and is never removed.
    return !id || bodies.originOf(id) ? centerOf(area) : undefined;
  }
  return { at, isMoving };
}

/** In pixels of walking. */
export function lengthOf(world: GameWorld, { load, goal }: PushTask): number {
  const body = world.bodies.bodyWithId(load);
  return body ? distance(feetOf(world), body) + PUSHING * distance(body, goal) : 0;
}

function shortestOf(world: GameWorld, tasks: PushTask[]): PushTask | undefined {
  return tasks.sort((a, b) => lengthOf(world, a) - lengthOf(world, b)).at(0);
}

/** The shortest, if every goal is one that another body has to reach. */
export function pushTaskIn(world: GameWorld): PushTask | undefined {
  const tasks: PushTask[] = [];
  for (const goal of propsActing(world, 'goal')) {
    const loads = world.bodies.find(wordOf(goal, 'by'));
    if (!wordOf(goal, 'by') || loads.includes(playerIn(world)?.body.id ?? 0)) return undefined;
    tasks.push(...loads.map((load) => ({ load, goal })));
  }
  return shortestOf(world, tasks);
}

/** The shortest that would hold a switch down, with a load that is not on one already. */
export function switchTaskIn(world: GameWorld): PushTask | undefined {
  const goals = switchesToPress(world);
  if (!goals.length) return undefined;
  const switches = placedBodies(world, idsActing(world, 'switch'));
  const loads = world.bodies.moving
    .ofKind('prop')
    .filter(({ origin, body }) => origin.kind === 'prop' && !isSensor(origin) && !isWeighting(body));
  function isWeighting(body: Body): boolean {
    const near = nearestOf(switches, body, body.reach);
    return !!near && !goals.some(({ id }) => id === near.id);
  }
  return shortestOf(
    world,
    goals.flatMap((goal) => loads.map(({ body }) => ({ load: body.id, goal, rests: true }))),
  );
}

function willCoastTo(body: Body, goal: Point): boolean {
  const damping = body.raw.getLinearDamping();
  return (damping && length(body.vx, body.vy) / damping) + body.reach / 2 > distance(body, goal);
}

/** Round to the far side of the load, and then into it. */
export function pushing({ load, goal, rests }: PushTask): Subgoal {
  function at(world: GameWorld): Point | undefined {
    const body = world.bodies.bodyWithId(load);
    if (!body || (rests && willCoastTo(body, goal))) return undefined;
    const player = feetOf(world);
    const touching = player.radius + body.reach;
    const back = limitLength(subtract(body, goal), 1);
    const offset = subtract(player, body);
    const behind = offset.x * back.x + offset.y * back.y;
    const beside = offset.y * back.x - offset.x * back.y;
    if (behind > 0)
      return add(body, scale(back, Math.min(touching / 2 + 2 * Math.abs(beside), 1.3 * touching)));
    const side = scale({ x: -back.y, y: back.x }, beside < 0 ? -1.3 : 1.3);
    return add(body, scale(add(side, scale(back, 0.3)), touching));
  }
  return { at, isMoving: true };
}
