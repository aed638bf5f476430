// How high the hero must jump to get round a level that is seen from the side.
import type { Point } from '../../math/point.js';
import { isSolidIn, solidTypeIn } from '../../scene/map-solids.js';
import type { SceneMap } from '../../scene/map.js';
import { planLayout } from './plan/cells.js';
import { indexAt, type Plan, planOf, solidPlanOf } from './plan/plan.js';

/** A jump is raised by at most this factor. Beyond it, the game has some other way up. */
const MOST_RAISE = 1.6;
/** How far a jump carries, as a share of the standard jump's height. */
const CARRY = 1.25;
/** A higher jump must open this many times the ground, and this many more cells of it. */
const GAIN = { factor: 1.5, cells: 20 };

type Ground = {
  columns: number;
  walls: Plan;
  /** Where a fall from each cell ends, or -1. */
  landings: Int32Array;
};

function groundOf(map: SceneMap): Ground {
  const { columns } = planLayout(map);
  const solid = solidPlanOf(map);
  const walls = planOf(
    map,
    map.layers,
    (item, layer, tile) => isSolidIn(layer, item, tile) && solidTypeIn(layer, item) !== 'platform',
  );
  const landings = new Int32Array(solid.length).fill(-1);
  for (let at = solid.length - columns - 1; at >= 0; at--)
    landings[at] = solid[at + columns] ? at : landings[at + columns];
  return { columns, walls, landings };
}

/** The cells of ground that can be reached by jumps that go straight up, then across, and then down. */
function groundReached(
  { columns, walls, landings }: Ground,
  from: number,
  up: number,
  across: number,
): number {
  const reached = new Set([from]);
  for (const place of reached) {
    for (let top = place; top >= Math.max(place - up * columns, 0) && !walls[top]; top -= columns) {
      for (const way of [-1, 1]) {
        const room = way < 0 ? top % columns : columns - 1 - (top % columns);
        for (let step = 0; step <= Math.min(across, room) && !walls[top + way * step]; step++)
          if (landings[top + way * step] >= 0) reached.add(landings[top + way * step]);
      }
    }
  }
  return reached.size;
}

/** In pixels. Undefined if the `usual` jump will do, or if no likely one would do much better. */
export function neededJump(map: SceneMap, start: Point, usual: number): number | undefined {
  const cells = usual / map.cellHeight;
  // On a grid this fine, the search would be slow and its cells mean little.
  if (cells > 8) return undefined;
  const ground = groundOf(map);
  const from = ground.landings[indexAt(planLayout(map), start)] ?? -1;
  if (from < 0) return undefined;
  const reachedBy = (up: number): number => groundReached(ground, from, up, Math.round(CARRY * cells));
  const reached = reachedBy(Math.floor(cells));
  for (let up = Math.floor(cells) + 1; up <= MOST_RAISE * cells; up++) {
    if (reachedBy(up) >= Math.max(GAIN.factor * reached, reached + GAIN.cells))
      return (up + 0.3) * map.cellHeight;
  }
  return undefined;
}
