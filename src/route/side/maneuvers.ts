// Running, jumping and steering in side view. Each gives one input a tick, until it is done.
import type { Point } from '../../math/point.js';
import { isWithin } from '../../physics/character/controller.js';
import { COYOTE_TIME } from '../../physics/character/tuning.js';
import type { Input } from '../../rules/input.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../../rules/world.js';
import { indexAt, Mark, type NavGrid, SOLID } from '../navigation/nav-grid.js';
import {
  controllerOf,
  feetOf,
  isAfoot,
  isThrown,
  playerSettings,
  press,
  speedOf,
  stanceOf,
  towards,
} from '../player.js';
import { LONGEST_WALK, stroll } from '../policies/policy.js';
import { wallBeside } from './footholds.js';

/** Ticks. */
export const LONGEST_FLIGHT = 300;
/** Presses of the jump key with which a swimmer tries to get out. */
const STROKES = 12;
/** In the player's radii: how far to the side it looks for a ceiling. The grid's walls are thicker by the rest. */
const SHOULDER = 0.6;

/** The way to press in each tick of a flight. */
export type Steering = (world: GameWorld) => Point;

export function steady(x: number, y = 0): Steering {
  return () => ({ x, y });
}

/** Pixels that the player would still drift if it braked now. */
function driftOf(world: GameWorld): number {
  const { acceleration = Infinity, airControl = 1 } = playerSettings(world);
  const { runX } = controllerOf(world);
  return airControl && (runX * Math.abs(runX)) / (2 * acceleration * airControl);
}

/** Heads for a point, but gets out from under what it first has to rise past, and takes hold of a ladder there. */
export function steerTo(nav: NavGrid, to: Point): Steering {
  const isLadder = nav.cells[indexAt(nav, to)] & Mark.ladder;
  const intoWall = wallBeside(nav, indexAt(nav, to)) * nav.cellWidth;
  function isCovered(x: number, y: number): boolean {
    const top = indexAt(nav, { x, y: to.y });
    for (let cell = indexAt(nav, { x, y }); cell > top; cell -= nav.columns)
      if (nav.cells[cell] & SOLID) return true;
    return false;
  }
  return (world) => {
    const { x, y, vy, radius } = feetOf(world);
    const aim = to.x + (playerSettings(world).wallJump ? intoWall : 0);
    const way = towards(world, y < to.y ? x + driftOf(world) : x, aim);
    const climb = isLadder && Math.abs(to.x - x) < radius ? -1 : 0;
    if (vy >= 0 || !isCovered(x + way * radius, y)) return { x: way, y: climb };
    return { x: isCovered(x + way * SHOULDER * radius, y) ? -way : 0, y: climb };
  };
}

/** Goes one way for so many pixels, and turns back once it no longer rises fast: round the end of a ledge. */
export function steerRound(world: GameWorld, way: number, pixels: number): Steering {
  const turn = feetOf(world).x + way * pixels;
  const speed = speedOf(world);
  let isOut = false;
  return (now) => {
    const { x, vy } = feetOf(now);
    isOut ||= way * (x - turn) >= 0;
    return { x: !isOut ? way : vy < -speed ? 0 : -way, y: 0 };
  };
}

/** Until it lands, takes hold, meets a wall to jump off, or is thrown up. The jump key is down for at most `held` ticks of the rise. */
export function* fly(world: GameWorld, steer: Steering, held = Infinity): Generator<Input> {
  for (let tick = 0; tick < LONGEST_FLIGHT; tick++) {
    const { x, y } = steer(world);
    const [{ vy }, stance] = [feetOf(world), stanceOf(world)];
    yield press(x, y, tick < held && vy < 0 && controllerOf(world).jumpHeld);
    const hasBounced = vy > 0 && feetOf(world).vy < -speedOf(world) / 2;
    if (isAfoot(world) || isThrown(world) || hasBounced) return;
    if (stance !== 'wall' && stanceOf(world) === 'wall') return;
  }
}

/** A swimmer presses again and again, until its head is out. */
export function* takeOff(world: GameWorld, steer: Steering): Generator<Input> {
  for (let tries = 0; tries === 0 || (tries < STROKES && stanceOf(world) === 'water'); tries++) {
    if (controllerOf(world).jumpHeld) yield press(isAfoot(world) ? 0 : steer(world).x);
    yield press(steer(world).x, 0, true);
  }
}

export function* jump(world: GameWorld, steer: Steering, held = Infinity): Generator<Input> {
  yield* takeOff(world, steer);
  yield* fly(world, steer, held);
}

/** From the edge, up to the last tick in which a jump still works. */
export function* linger(world: GameWorld, steer: Steering): Generator<Input> {
  const { coyoteTime = COYOTE_TIME } = playerSettings(world);
  while (isWithin(controllerOf(world).sinceGround + 2 * TICK, coyoteTime) && !isAfoot(world))
    yield press(steer(world).x);
}

export function* jumpLate(world: GameWorld, steer: Steering): Generator<Input> {
  yield* linger(world, steer);
  yield* jump(world, steer);
}

/** It stops early on leaving the ground or the ladder. */
export function walk(world: GameWorld, steer: Steering, ticks: number): Iterable<Input> {
  return stroll(world, ticks, () => {
    const { x, y } = steer(world);
    return isAfoot(world) ? press(x, y) : undefined;
  });
}

/** Gets down to a point with no jump: off the ledge, or through it. */
export function* descend(world: GameWorld, nav: NavGrid, to: Point): Generator<Input> {
  const steer: Steering = (now) => {
    const way = towards(now, feetOf(now).x, to.x);
    return { x: way, y: way ? 0 : 1 };
  };
  yield* walk(world, steer, LONGEST_WALK);
  yield* fly(world, steerTo(nav, to), 0);
}
