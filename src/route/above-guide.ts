// The way through a level that is seen from above.
import type { Point } from '../math/point.js';
import type { Settings } from '../scene/settings.js';
import type { SimWorld } from '../sim/world.js';
import { type Chart, chartOf, indexAt, Mark, middleOf } from './chart.js';
import { type Field, fieldsOf, type WaysInto } from './field.js';
import { aimsOf, type Guide, guideBy, type Lead } from './guide.js';
import { COMPASS, heroOf } from './hero.js';
import type { Target } from './target.js';

/** How many times longer a step seems than it is. */
const COST = { tree: 1.5, hazard: 50, besideWall: 1.5 };

/** Pixels. */
function hopLengthOf({ player }: Settings): number {
  return (player.speed * 2 * player.jumpSpeed) / player.jumpGravity;
}

/** -1 off the chart. */
function cellBeside({ columns, cells }: Chart, cell: number, { x, y }: Point): number {
  const column = (cell % columns) + x;
  const other = cell + y * columns + x;
  return column < 0 || column >= columns || other < 0 || other >= cells.length ? -1 : other;
}

/** Makes a wall of each tree that no hop in any direction clears. */
function closeGroves(chart: Chart, settings: Settings): void {
  const { cells } = chart;
  const span = (hopLengthOf(settings) - settings.player.radius) / chart.cellWidth + 1;
  const depth = (cell: number, way: Point): number => {
    let steps = 0;
    let at = cell;
    for (; at >= 0 && cells[at] & Mark.tree && steps <= span; steps++) at = cellBeside(chart, at, way);
    return at < 0 || cells[at] === Mark.wall ? Infinity : steps;
  };
  const clears = (cell: number, { x, y }: Point): boolean =>
    (depth(cell, { x, y }) + depth(cell, { x: -x, y: -y }) - 1) * (x && y ? Math.SQRT2 : 1) <= span;
  const axes = COMPASS.filter(({ x, y }) => x > 0 || (!x && y > 0));
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] & Mark.tree && !axes.some((axis) => clears(cell, axis))) cells[cell] |= Mark.wall;
}

function waysIn(chart: Chart, speed: number): WaysInto {
  const { cells, columns } = chart;
  const isOpen = (cell: number): boolean => cell >= 0 && !(cells[cell] & Mark.wall);
  return (cell, visit) => {
    const isBesideWall =
      (cells[cell - 1] | cells[cell + 1] | cells[cell - columns] | cells[cell + columns]) & Mark.wall;
    const mark = cells[cell];
    const cost =
      mark & Mark.hazard ? COST.hazard : mark & Mark.tree ? COST.tree : isBesideWall ? COST.besideWall : 1;
    const seconds = (cost * chart.cellWidth) / speed;
    for (const way of COMPASS) {
      const from = cellBeside(chart, cell, way);
      if (!isOpen(from)) continue;
      if (!way.x || !way.y) visit(from, seconds);
      else if (isOpen(cell + way.x) && isOpen(from - way.x)) visit(from, Math.SQRT2 * seconds);
    }
  };
}

export function aboveGuide(start: SimWorld, target: Target): Guide {
  const chart = chartOf(start);
  const { cells } = chart;
  closeGroves(chart, start.scene);
  const aims = aimsOf(start, chart, target).map((some) => some.filter((cell) => !(cells[cell] & Mark.wall)));
  const fields = fieldsOf(cells.length, aims, waysIn(chart, start.scene.player.speed));

  function leadIn({ seconds, next }: Field, world: SimWorld): Lead | undefined {
    const own = indexAt(chart, heroOf(world));
    const around = cells[own] & Mark.wall ? COMPASS.map((way) => cellBeside(chart, own, way)) : [own];
    const cell = around.find((one) => seconds[one] < Infinity);
    if (cell === undefined) return undefined;
    const after = (one: number): number => (next[one] < 0 ? one : next[one]);
    const ahead = after(after(cell));
    const by = (cells[after(cell)] | cells[ahead]) & Mark.tree ? 'jumping' : 'walking';
    return { seconds: seconds[cell], to: middleOf(chart, ahead), by };
  }

  return guideBy(chart, fields, leadIn);
}
