// What a player can do, seen from above.
import { add, limitLength, type Point, scale } from '../../math/point.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import type { Guide } from '../navigation/guide.js';
import { indexAt, Mark } from '../navigation/nav-grid.js';
import { COMPASS, placeSizeOf, feetOf, playerIn, press, ticksPerPlace, towards } from '../player.js';
import { type Button, isBusy } from '../policies/buttons.js';
import { LONGEST_WALK, type Move, stroll, untilStuck } from '../policies/policy.js';
import type { Subgoal } from '../policies/subgoals.js';

/** Ticks. */
const LONGEST_HOP = 600;

function isHopping(world: GameWorld): boolean {
  return !!playerIn(world)?.state.airborne;
}

/** Heads for what `ahead` gives in each tick, until it gives nothing. */
function* headFor(world: GameWorld, ahead: () => { to?: Point; by?: string } | undefined): Generator<Input> {
  function next(): Input | undefined {
    const { to, by } = ahead() ?? {};
    const { x, y } = feetOf(world);
    return (
      to && press(towards(world, x, to.x), towards(world, y, to.y), by === 'jumping' && !isHopping(world))
    );
  }
  yield* stroll(world, LONGEST_WALK, next);
  yield* stroll(world, LONGEST_HOP, () => (isHopping(world) ? next() : undefined));
}

/** It never ends in mid-hop. */
function* follow(world: GameWorld, ahead: Parameters<typeof headFor>[1]): Generator<Input> {
  yield* untilStuck(world, headFor(world, ahead));
  for (let tick = 0; tick < LONGEST_HOP && isHopping(world); tick++) yield press(0);
}

/** From right up against the trees, which is where a hop gets furthest into them. A button may lengthen it. */
function* hopOver(world: GameWorld, { x, y }: Point, button?: Button): Generator<Input> {
  yield* stroll(world, 2 * ticksPerPlace(world), () => press(x, y));
  yield press(x, y, true);
  if (button) yield* button.tap(world, { x, y });
  for (let tick = 0; tick < LONGEST_HOP && isHopping(world); tick++) yield press(x, y);
}

function* tapAndGo(world: GameWorld, button: Button, way: Point): Generator<Input> {
  const { x, y } = way;
  yield* button.tap(world, way);
  yield* stroll(world, ticksPerPlace(world), () => press(x, y));
  yield* untilStuck(
    world,
    stroll(world, LONGEST_HOP, () => (isBusy(world) ? press(x, y) : undefined)),
  );
}

/** `isKnown` says whether the player has been at a point, with all else as it now is. */
export function aboveMoves(
  world: GameWorld,
  guide: Guide,
  subgoal: Subgoal | undefined,
  buttons: Button[],
  isKnown: (world: GameWorld, point: Point) => boolean,
): Move[] {
  const { nav } = guide;
  const { x, y, radius } = feetOf(world);
  const size = placeSizeOf(world);
  const stride = ticksPerPlace(world);
  const moves: Move[] = [];
  if (guide.hint(world)) moves.push({ penalty: 0, play: (now) => follow(now, () => guide.hint(now)) });
  if (subgoal) moves.push({ penalty: 0.1, play: (now) => follow(now, () => ({ to: subgoal.at(now) })) });
  for (const way of COMPASS) {
    const ahead = (pixels: number): Point => add({ x, y }, scale(limitLength(way, 1), pixels));
    const slant = way.x && way.y ? Math.SQRT2 : 1;
    const walk = (now: GameWorld): Iterable<Input> =>
      isKnown(now, ahead(size * slant))
        ? []
        : stroll(now, Math.ceil(stride * slant), () => press(way.x, way.y));
    moves.push({ penalty: 0.3 * slant, play: walk });
    if ([radius, radius + size].some((pixels) => nav.cells[indexAt(nav, ahead(pixels))] & Mark.tree))
      for (const button of [undefined, ...buttons])
        moves.push({ penalty: (button ? 1 : 0.5) * slant, play: (now) => hopOver(now, way, button) });
    for (const button of buttons) moves.push({ penalty: slant, play: (now) => tapAndGo(now, button, way) });
  }
  return moves;
}
