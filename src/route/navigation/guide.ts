import type { Point } from '../../math/point.js';
import { wordOf } from '../../scene/act-data.js';
import type { GameWorld } from '../../rules/world.js';
import { placedBodies, propsActing } from '../bodies.js';
import { keysIn } from '../player.js';
import type { Target } from '../target.js';
import type { DistanceField } from './distance-field.js';
import { cellsNear, type NavGrid } from './nav-grid.js';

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

/** The cells to head for, best first: the target's, and then those of the keys that the player lacks. */
export function aimsOf(world: GameWorld, nav: NavGrid, target: Target): number[][] {
  const lacking = propsActing(world, 'key').filter((key) => !keysIn(world).includes(wordOf(key, 'key')));
  const keys = placedBodies(
    world,
    lacking.map(({ id }) => id),
  );
  const margin = 1.5 * nav.cellWidth;
  return [target.bodiesIn(world), keys]
    .map((bodies) => bodies.flatMap((body) => cellsNear(nav, body, margin)))
    .filter((cells) => cells.length);
}

/** Follows the first field that shows a way. A way in a later one counts as longer than any in an earlier one. */
export function guideBy(
  nav: NavGrid,
  fields: DistanceField[],
  hintIn: (field: DistanceField, world: GameWorld) => Hint | undefined,
): Guide {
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
