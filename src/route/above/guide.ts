// The way through a level that is seen from above.
import type { Point } from '../../math/point.js';
import { hasRule } from '../../scene/parts.js';
import type { GameWorld } from '../../rules/world.js';
import type { DistanceField, WaysInto } from '../navigation/distance-field.js';
import { dashLengthOf } from '../policies/buttons.js';
import { aimsOf, type Guide, guideBy, type Hint } from '../navigation/guide.js';
import { indexAt, Mark, middleOf, type NavGrid, navGridOf } from '../navigation/nav-grid.js';
import { COMPASS, feetOf, playerSettings, speedOf } from '../player.js';
import type { Target } from '../target.js';
import { CELLS_AT_ONCE, type Work } from '../work.js';

/** How many times longer a step seems than it is. */
const COST = { tree: 1.5, hazard: 50, besideWall: 1.5 };

/** Pixels. */
function hopLengthOf(world: GameWorld): number {
  const { jumpSpeed, jumpGravity } = playerSettings(world);
  return hasRule(world.scene, 'jump')
    ? (speedOf(world) * 2 * jumpSpeed) / jumpGravity + dashLengthOf(world)
    : 0;
}

/** -1 off the grid. */
function cellBeside({ columns, cells }: NavGrid, cell: number, { x, y }: Point): number {
  const column = (cell % columns) + x;
  const other = cell + y * columns + x;
  return column < 0 || column >= columns || other < 0 || other >= cells.length ? -1 : other;
}

/** Makes a wall of each tree that no hop in any direction clears. */
function* closeGroves(nav: NavGrid, world: GameWorld): Work {
  const { cells } = nav;
  const span = (hopLengthOf(world) - playerSettings(world).radius) / nav.cellWidth + 1;
  const depth = (cell: number, way: Point): number => {
    let steps = 0;
    let at = cell;
    for (; at >= 0 && cells[at] & Mark.tree && steps <= span; steps++) at = cellBeside(nav, at, way);
    return at < 0 || cells[at] === Mark.wall ? Infinity : steps;
  };
  const clears = (cell: number, { x, y }: Point): boolean =>
    (depth(cell, { x, y }) + depth(cell, { x: -x, y: -y }) - 1) * (x && y ? Math.SQRT2 : 1) <= span;
  const axes = COMPASS.filter(({ x, y }) => x > 0 || (!x && y > 0));
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & Mark.tree && !axes.some((axis) => clears(cell, axis))) cells[cell] |= Mark.wall;
    if (cell % CELLS_AT_ONCE === 0) yield;
  }
}

function costOf(mark: number, isBesideWall: boolean): number {
  if (mark & Mark.hazard) return COST.hazard;
  if (mark & Mark.tree) return COST.tree;
  return isBesideWall ? COST.besideWall : 1;
}

function waysIn(nav: NavGrid, speed: number): WaysInto {
  const { cells, columns } = nav;
  const isOpen = (cell: number): boolean => cell >= 0 && !(cells[cell] & Mark.wall);
  return (cell, visit) => {
    const isBesideWall =
      (cells[cell - 1] | cells[cell + 1] | cells[cell - columns] | cells[cell + columns]) & Mark.wall;
    const seconds = (costOf(cells[cell], !!isBesideWall) * nav.cellWidth) / speed;
    for (const way of COMPASS) {
      const from = cellBeside(nav, cell, way);
      if (!isOpen(from)) continue;
      if (!way.x || !way.y) visit(from, seconds);
      else if (isOpen(cell + way.x) && isOpen(from - way.x)) visit(from, Math.SQRT2 * seconds);
    }
  };
}

export function* aboveGuide(start: GameWorld, target: Target): Work<Guide> {
  const nav = yield* navGridOf(start);
  const { cells } = nav;
  yield* closeGroves(nav, start);
  const aims = aimsOf(start, nav, target).map((some) => some.filter((cell) => !(cells[cell] & Mark.wall)));

  function hintIn({ seconds, next }: DistanceField, world: GameWorld): Hint | undefined {
    const own = indexAt(nav, feetOf(world));
    const around = cells[own] & Mark.wall ? COMPASS.map((way) => cellBeside(nav, own, way)) : [own];
    const cell = around.find((one) => seconds[one] < Infinity);
    if (cell === undefined) return undefined;
    const after = (one: number): number => (next[one] < 0 ? one : next[one]);
    const ahead = after(after(cell));
    const by = (cells[after(cell)] | cells[ahead]) & Mark.tree ? 'jumping' : 'walking';
    return { seconds: seconds[cell], to: middleOf(nav, ahead), by };
  }

  return yield* guideBy(nav, aims, waysIn(nav, speedOf(start)), hintIn);
}
