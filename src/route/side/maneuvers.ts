// Running, jumping and steering in side view. Each gives one input a tick, until it is done.
import type { Point } from '../../math/point.js';
import { isWithin } from '../../physics/character/controller.js';
import { COYOTE_TIME } from '../../physics/character/tuning.js';
import type { Input } from '../../rules/input.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../../rules/world.js';
import { indexAt, Mark, type NavGrid, SOLID } from '../navigation/nav-grid.js';
import { controllerOf, isAfoot, isThrown, playerBodyOf, playerIn, press, towards } from '../player.js';
import { LONGEST_WALK } from '../policies/policy.js';

/** Ticks. */
const LONGEST_FLIGHT = 300;
/** In the player's radii: how far to the side it looks for a ceiling. The grid's walls are thicker by the rest. */
const SHOULDER = 0.6;

/** The way to press in each tick of a flight. */
export type Steering = (world: GameWorld) => Point;

export function steady(x: number, y = 0): Steering {
  return () => ({ x, y });
}

/** Heads for a point, but gets out from under what it first has to rise past, and takes hold of a ladder there. */
export function steerTo(nav: NavGrid, to: Point): Steering {
  const isLadder = nav.cells[indexAt(nav, to)] & Mark.ladder;
  function isCovered(x: number, y: number): boolean {
    const top = indexAt(nav, { x, y: to.y });
    for (let cell = indexAt(nav, { x, y }); cell > top; cell -= nav.columns)
      if (nav.cells[cell] & SOLID) return true;
    return false;
  }
  return (world) => {
    const { x, y, vy, reach } = playerBodyOf(world);
    const way = towards(world, x, to.x);
    const climb = isLadder && Math.abs(to.x - x) < reach ? -1 : 0;
    if (vy >= 0 || !isCovered(x + way * reach, y)) return { x: way, y: climb };
    return { x: isCovered(x + way * SHOULDER * reach, y) ? -way : 0, y: climb };
  };
}

/** Goes one way for so many pixels, and turns back once it no longer rises fast: round the end of a ledge. */
export function steerRound(world: GameWorld, way: number, pixels: number): Steering {
  const turn = playerBodyOf(world).x + way * pixels;
  const { speed } = world.scene.player;
  let isOut = false;
  return (now) => {
    const { x, vy } = playerBodyOf(now);
    isOut ||= way * (x - turn) >= 0;
    return { x: !isOut ? way : vy < -speed ? 0 : -way, y: 0 };
  };
}

/** Until it lands, takes hold or is thrown. The jump key is down for at most `held` ticks of the rise. */
export function* fly(world: GameWorld, steer: Steering, held = Infinity): Generator<Input> {
  for (let tick = 0; tick < LONGEST_FLIGHT; tick++) {
    const { x, y } = steer(world);
    yield press(x, y, tick < held && playerBodyOf(world).vy < 0 && controllerOf(world).jumpHeld);
    if (isAfoot(world) || isThrown(world)) return;
  }
}

export function* jump(world: GameWorld, steer: Steering, held = Infinity): Generator<Input> {
  if (controllerOf(world).jumpHeld) yield press(0);
  yield press(steer(world).x, 0, true);
  yield* fly(world, steer, held);
}

/** From the edge, in the last tick in which a jump still works. */
export function* jumpLate(world: GameWorld, steer: Steering): Generator<Input> {
  const coyoteTime = playerIn(world)?.settings.coyoteTime ?? COYOTE_TIME;
  while (isWithin(controllerOf(world).sinceGround + 2 * TICK, coyoteTime) && !isAfoot(world))
    yield press(steer(world).x);
  yield* jump(world, steer);
}

/** It stops early on leaving the ground or the ladder. */
export function* walk(world: GameWorld, steer: Steering, ticks: number): Generator<Input> {
  for (let tick = 0; tick < ticks && isAfoot(world); tick++) {
    const { x, y } = steer(world);
    yield press(x, y);
  }
}

/** Gets down to a point with no jump: off the ledge, or through it. */
export function* descend(world: GameWorld, nav: NavGrid, to: Point): Generator<Input> {
  const steer: Steering = (now) => {
    const way = towards(now, playerBodyOf(now).x, to.x);
    return { x: way, y: way ? 0 : 1 };
  };
  yield* walk(world, steer, LONGEST_WALK);
  yield* fly(world, steerTo(nav, to), 0);
}
