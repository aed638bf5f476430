// What is worth a move of its own, whatever the guide says.
import { add, distance, limitLength, type Point, scale, subtract } from '../../math/point.js';
import { centerOf } from '../../math/rect.js';
import { wordOf } from '../../scene/act-data.js';
import type { GameWorld } from '../../rules/world.js';
import { type PlacedBody, propsActing } from '../bodies.js';
import { playerBodyOf } from '../player.js';

/** Where to head for in this tick. Undefined once there is nothing left to head for. */
export type Subgoal = { at(world: GameWorld): Point | undefined; isMoving: boolean };

/** A loose body, and the goal that asks for it. */
export type PushTask = { load: number; goal: Point };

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
  return body ? distance(playerBodyOf(world), body) + PUSHING * distance(body, goal) : 0;
}

/** The shortest, if every goal is one that another body has to reach. */
export function pushTaskIn(world: GameWorld): PushTask | undefined {
  const tasks: PushTask[] = [];
  for (const goal of propsActing(world, 'goal')) {
    const loads = world.bodies.find(wordOf(goal, 'by'));
    if (!wordOf(goal, 'by') || loads.includes(playerBodyOf(world).id)) return undefined;
    tasks.push(...loads.map((load) => ({ load, goal })));
  }
  return tasks.sort((a, b) => lengthOf(world, a) - lengthOf(world, b)).at(0);
}

/** Round to the far side of the load, and then into it. */
export function pushing({ load, goal }: PushTask): Subgoal {
  function at(world: GameWorld): Point | undefined {
    const body = world.bodies.bodyWithId(load);
    if (!body) return undefined;
    const player = playerBodyOf(world);
    const touching = player.reach + body.reach;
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
