import type { Point } from '../../math/point.js';
import { latches, wordOf } from '../../scene/act-data.js';
import type { GameWorld } from '../../rules/world.js';
import { placedBodies, propsActing, switchesToPress } from '../bodies.js';
import { keysIn, playerSettings, trunkOf } from '../player.js';
import type { Target } from '../target.js';
import type { Work } from '../work.js';
import { type DistanceField, distanceFieldOf, type WaysInto } from './distance-field.js';
import { cellsNear, cellsUnder, type NavGrid } from './nav-grid.js';

/** The next stretch of the way as a grid has it, and the seconds for all that is left. */
export type Hint = { seconds: number; to: Point; by: 'walking' | 'jumping' | 'climbing' };

/** Guesses the way through one layout of walls and doors. */
export type Guide = {
  nav: NavGrid;
  /** From where the player now is. Undefined where the grid shows no way. */
  hint(world: GameWorld): Hint | undefined;
  /** More seconds than any hint has. */
  longest: number;
};

/** The cells to head for, best first: the target's, and then those of the keys and latching switches that it still needs. */
export function aimsOf(world: GameWorld, nav: NavGrid, target: Target): number[][] {
  const lacking = propsActing(world, 'key').filter((key) => !keysIn(world).includes(wordOf(key, 'key')));
  const keys = placedBodies(
    world,
    [...lacking, ...switchesToPress(world).filter(latches)].map(({ id }) => id),
  );
  const margin = 1.5 * nav.cellWidth;
  return [target.bodiesIn(world), keys]
    .map((bodies) => bodies.flatMap((body) => cellsNear(nav, body, margin)))
    .map((cells) => cellsUnder(nav, cells, 2 * trunkOf(playerSettings(world))))
    .filter((cells) => cells.length);
}

/** Follows the first of the aims' fields that shows a way. A way in a later one counts as longer than any in an earlier one. */
export function* guideBy(
  nav: NavGrid,
  aims: number[][],
  ways: WaysInto,
  hintIn: (field: DistanceField, world: GameWorld) => Hint | undefined,
): Work<Guide> {
  const fields: DistanceField[] = [];
  for (const aim of aims) fields.push(yield* distanceFieldOf(nav.cells.length, aim, ways));
  return {
    nav,
    longest: fields.reduce((sum, { longest }) => sum + longest + 1, 0),
    hint(world): Hint | undefined {
      let before = 0;
      for (const field of fields) {
        const hint = hintIn(field, world);
        if (hint) return { ...hint, seconds: before + hint.seconds };
        before += field.longest + 1;
      }
      return undefined;
    },
  };
}
