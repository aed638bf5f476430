import type { Point } from '../math/point.js';
import { keysIn } from './hero.js';
import { wordOf } from '../scene/act-data.js';
import type { SimWorld } from '../sim/world.js';
import { cellsNear, type Chart } from './chart.js';
import type { Field } from './field.js';
import type { Target } from './target.js';
import { propsActing, thingsWithIds } from './things.js';

/** The next stretch of the way as a chart has it, and the seconds for all that is left. */
export type Lead = { seconds: number; to: Point; by: 'walking' | 'jumping' | 'climbing' };

/** Guesses the way through one layout of walls and doors. */
export type Guide = {
  chart: Chart;
  /** From where the player now is. Undefined where the chart shows no way. */
  lead(world: SimWorld): Lead | undefined;
  /** More seconds than any lead has. */
  longest: number;
};

/** The cells to head for, best first: the target's, and then those of the keys that the player lacks. */
export function aimsOf(world: SimWorld, chart: Chart, target: Target): number[][] {
  const lacking = propsActing(world, 'key').filter((key) => !keysIn(world).includes(wordOf(key, 'key')));
  const keys = thingsWithIds(
    world,
    lacking.map(({ id }) => id),
  );
  const margin = 1.5 * chart.cellWidth;
  return [target.thingsIn(world), keys]
    .map((things) => things.flatMap((thing) => cellsNear(chart, thing, margin)))
    .filter((cells) => cells.length);
}

/** Follows the first field that shows a way. A way in a later one counts as longer than any in an earlier one. */
export function guideBy(
  chart: Chart,
  fields: Field[],
  leadIn: (field: Field, world: SimWorld) => Lead | undefined,
): Guide {
  return {
    chart,
    longest: fields.reduce((sum, { longest }) => sum + longest + 1, 0),
    lead(world): Lead | undefined {
      let before = 0;
      for (const field of fields) {
        const lead = leadIn(field, world);
        if (lead) return { ...lead, seconds: before + lead.seconds };
        before += field.longest + 1;
      }
      return undefined;
    },
  };
}
