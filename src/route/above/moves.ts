// What a player can do, seen from above.
import { add, limitLength, type Point, scale } from '../../math/point.js';
import type { Input } from '../../rules/input.js';
import type { GameWorld } from '../../rules/world.js';
import type { Guide } from '../navigation/guide.js';
import { indexAt, Mark } from '../navigation/nav-grid.js';
import { COMPASS, placeSizeOf, playerBodyOf, playerIn, press, ticksPerPlace, towards } from '../player.js';
import { hold, LONGEST_WALK, type Move, untilStuck } from '../policies/policy.js';
import type { Subgoal } from '../policies/subgoals.js';

/** Ticks. */
const LONGEST_HOP = 600;

function isHopping(world: GameWorld): boolean {
  return !!playerIn(world)?.state.airborne;
}

/** Heads for what `ahead` gives in each tick, until it gives nothing. */
function* headFor(world: GameWorld, ahead: () => { to?: Point; by?: string } | undefined): Generator<Input> {
  for (let tick = 0; tick < (isHopping(world) ? LONGEST_HOP : LONGEST_WALK); tick++) {
    const { to, by } = ahead() ?? {};
    if (!to) return;
    const { x, y } = playerBodyOf(world);
    yield press(towards(world, x, to.x), towards(world, y, to.y), by === 'jumping' && !isHopping(world));
  }
}

/** It never ends in mid-hop. */
function* follow(world: GameWorld, ahead: Parameters<typeof headFor>[1]): Generator<Input> {
  yield* untilStuck(world, headFor(world, ahead));
  for (let tick = 0; tick < LONGEST_HOP && isHopping(world); tick++) yield press(0);
}

/** From right up against the trees, which is where a hop gets furthest into them. */
function* hopOver(world: GameWorld, { x, y }: Point): Generator<Input> {
  yield* hold(press(x, y), 2 * ticksPerPlace(world.scene));
  yield press(x, y, true);
  for (let tick = 0; tick < LONGEST_HOP && isHopping(world); tick++) yield press(x, y);
}

/** `isKnown` says whether the player has been at a point, with all else as it now is. */
export function aboveMoves(
  world: GameWorld,
  guide: Guide,
  subgoal: Subgoal | undefined,
  isKnown: (world: GameWorld, point: Point) => boolean,
): Move[] {
  const { nav } = guide;
  const { x, y, reach } = playerBodyOf(world);
  const size = placeSizeOf(world.scene);
  const stride = ticksPerPlace(world.scene);
  const moves: Move[] = [];
  if (guide.hint(world)) moves.push({ penalty: 0, play: (now) => follow(now, () => guide.hint(now)) });
  if (subgoal) moves.push({ penalty: 0.1, play: (now) => follow(now, () => ({ to: subgoal.at(now) })) });
  for (const way of COMPASS) {
    const ahead = (pixels: number): Point => add({ x, y }, scale(limitLength(way, 1), pixels));
    const slant = way.x && way.y ? Math.SQRT2 : 1;
    const walk = (now: GameWorld): Iterable<Input> =>
      isKnown(now, ahead(size * slant)) ? [] : hold(press(way.x, way.y), Math.ceil(stride * slant));
    moves.push({ penalty: 0.3 * slant, play: walk });
    if ([reach, reach + size].some((pixels) => nav.cells[indexAt(nav, ahead(pixels))] & Mark.tree))
      moves.push({ penalty: 0.5 * slant, play: (now) => hopOver(now, way) });
  }
  return moves;
}
