// Flights in which buttons are pressed: air jumps, dashes, and whatever a game's rules give.
import type { Point } from '../../math/point.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import type { NavGrid } from '../navigation/nav-grid.js';
import {
  controllerOf,
  feetOf,
  gravityOn,
  isAfoot,
  playerSettings,
  press,
  speedOf,
  stanceOf,
  ticksPerPlace,
} from '../player.js';
import { type Button, isBusy, JUMP } from '../policies/buttons.js';
import type { Move } from '../policies/policy.js';
import { HOPED_JUMPS, MOST_AIR_JUMPS } from './launch.js';
import { fly, linger, LONGEST_FLIGHT, steady, type Steering, steerTo, takeOff, walk } from './maneuvers.js';

/** The buttons to press in one flight, in order. Early, each comes at the top of an arc, for height. Late is for length. */
type Plan = { buttons: Button[]; isEarly: boolean };

/** Where to land, in this tick. */
export type Landing = (world: GameWorld) => Point;

/** Whether the player will miss a point if it only falls and steers. */
function fallsShort(world: GameWorld, to: Point): boolean {
  const { x, y, vy, radius } = feetOf(world);
  const gravity = gravityOn(world);
  const seconds = (Math.sqrt(vy * vy + 2 * gravity * Math.max(to.y - y, 0)) - vy) / gravity;
  return y > to.y + radius / 2 || Math.abs(to.x - x) - radius / 2 > speedOf(world) * seconds;
}

/** Flies to a point, and presses each button of the plan only if it is needed. */
function* leap(world: GameWorld, steer: Steering, to: Landing, { buttons, isEarly }: Plan): Generator<Input> {
  for (const [at, button] of buttons.entries()) {
    const from = feetOf(world).y;
    // Arcs that share the climb or the drop equally get furthest.
    const level = isEarly ? -Infinity : from + (to(world).y - from) / (buttons.length - at + 1);
    const isDue = (): boolean => {
      const { y, vy } = feetOf(world);
      return (
        stanceOf(world) === 'air' && !isBusy(world) && vy >= 0 && y >= level && fallsShort(world, to(world))
      );
    };
    for (const input of fly(world, steer)) {
      yield input;
      if (isDue()) break;
    }
    if (!isDue()) return;
    yield* button.tap(world, { x: steer(world).x, y: 0 });
  }
  yield* fly(world, steer);
}

function plansOf(world: GameWorld, buttons: Button[], isUphill: boolean): Plan[] {
  const { airJumps = 0 } = playerSettings(world);
  const left = Math.min(airJumps - controllerOf(world).airJumpsUsed, MOST_AIR_JUMPS);
  const jumps = (count: number): Button[] => Array<Button>(Math.max(count, 0)).fill(JUMP);
  const stock = buttons.filter(({ name, isOwn }) => !isOwn && name !== JUMP.name);
  const orders = [[...jumps(left), ...stock]];
  if (left > 0 && stock.length) orders.push([...stock, ...jumps(left)]);
  // Only with rules can the jump key be held to any effect.
  if (buttons.some(({ name, held }) => name === JUMP.name && held))
    orders.push([...jumps(left + 1), ...stock], [...jumps(left + HOPED_JUMPS), ...stock]);
  for (const own of buttons.filter(({ isOwn }) => isOwn)) orders.push([...jumps(left), own, ...stock]);
  return [isUphill, !isUphill].flatMap((isEarly) =>
    orders.filter(({ length }) => length).map((order) => ({ buttons: order, isEarly })),
  );
}

/** Ways to a point that use the player's buttons, the likeliest first. */
export function leapsTo(world: GameWorld, nav: NavGrid, to: Landing, buttons: Button[]): Move['play'][] {
  const steer: Steering = (now) => steerTo(nav, to(now))(now);
  const stance = stanceOf(world);
  const feet = feetOf(world);
  const isUphill = feet.y - to(world).y > Math.abs(to(world).x - feet.x) / 2;
  return plansOf(world, buttons, isUphill).map(
    (plan) =>
      function* (now): Generator<Input> {
        if (stance === 'edge' && !plan.isEarly) yield* linger(now, steer);
        if (stance !== 'air') yield* takeOff(now, steer);
        yield* leap(now, steer, to, plan);
      },
  );
}

function* tapAndGo(world: GameWorld, button: Button, way: Point): Generator<Input> {
  const steer = steady(way.x);
  yield* button.tap(world, way);
  for (let tick = 0; tick < LONGEST_FLIGHT && isBusy(world); tick++) yield press(way.x);
  yield* walk(world, steer, ticksPerPlace(world));
  if (!isAfoot(world)) yield* fly(world, steer);
}

/** With one input until it lands, however it is thrown about. */
function* soar(world: GameWorld, input: () => Input): Generator<Input> {
  for (let tick = 0; tick < LONGEST_FLIGHT && !isAfoot(world); tick++) yield input();
}

/** Each button pressed here and now, to either side. A game's own also goes up and down, and is held in the air. */
export function buttonMoves(world: GameWorld, ways: number[], buttons: Button[]): Move[] {
  const isInAir = !isAfoot(world);
  return buttons.flatMap((button): Move[] => {
    const { name, isOwn, held } = button;
    if (name === JUMP.name && !isInAir) return [];
    const level = ways.map((x) => ({ x, y: 0 }));
    const steep = isOwn && held ? [...[...ways, 0].map((x) => ({ x, y: -1 })), { x: 0, y: 1 }] : [];
    const taps = [...level, ...steep].map((way, at): Move => ({
      penalty: 0.8 + at / 2,
      endsOnKnownFlight: true,
      play: (now) => tapAndGo(now, button, way),
    }));
    if (!held || !isInAir) return taps;
    const holds = [...ways, 0].map((way, at): Move => ({
      penalty: 0.9 + at / 2,
      endsOnKnownFlight: true,
      holds: name,
      play: (now) => soar(now, () => held(now, press(way))),
    }));
    return [...taps, ...holds];
  });
}
