// A map as a plan of whole cells, which is enough to judge its form by.
import { distanceToShape, shapeBounds } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import { toLocal } from '../../math/pose.js';
import { readRuns } from '../../scene/map-cells.js';
import { isSolidIn } from '../../scene/map-solids.js';
import type { MapLayer, MapObject, MapTile, SceneMap } from '../../scene/map.js';
import { cellsIn, columnAt, forEachCell, type GridLayout, gridPoint, rowAt } from '../../tiles/grid.js';

/** Row by row, 1 where something is. */
export type Plan = Uint8Array;

/** A larger map is judged by its left end. */
const MAX_PLAN_CELLS = 512 * 512;
/** Cells tested against the shapes of one layer, after which the rest are left out. */
const MAX_TESTS = 300_000;

export function planLayout({ x, y, columns, rows, cellWidth, cellHeight }: SceneMap): GridLayout {
  return { x, y, columns: Math.min(columns, Math.floor(MAX_PLAN_CELLS / rows)), rows, cellWidth, cellHeight };
}

/** -1 outside the plan. */
export function indexAt(layout: GridLayout, { x, y }: Point): number {
  const [column, row] = [columnAt(layout, x), rowAt(layout, y)];
  return column < 0 || row < 0 || column >= layout.columns || row >= layout.rows
    ? -1
    : row * layout.columns + column;
}

export function drawObjects(plan: Plan, layout: GridLayout, objects: MapObject[]): void {
  // Just under half a cell, so that a thin shape is not missed, and one on the grid does not spread.
  const reach = 0.49 * Math.min(layout.cellWidth, layout.cellHeight);
  let tests = 0;
  for (const object of objects) {
    if (tests > MAX_TESTS) return;
    // A line on the grid belongs to the cell below it, or to its right.
    const pose =
      object.shape.type === 'line' ? { ...object, x: object.x + reach / 8, y: object.y + reach / 8 } : object;
    const { shape } = object;
    const cost = 'points' in shape ? shape.points.length / 8 : 0;
    forEachCell(cellsIn(layout, shapeBounds(shape, pose)), (column, row) => {
      const at = row * layout.columns + column;
      if ((tests += 1 + cost) > MAX_TESTS || plan[at]) return;
      if (distanceToShape(shape, toLocal(pose, gridPoint(layout, column + 0.5, row + 0.5))) < reach)
        plan[at] = 1;
    });
  }
}

type Wanted = (
  item: MapTile | MapObject,
  layer: Exclude<MapLayer, { type: 'image' }>,
  tile?: MapTile,
) => boolean;

export function planOf(map: SceneMap, layers: MapLayer[], wanted: Wanted = () => true): Plan {
  const layout = planLayout(map);
  const { columns, rows } = layout;
  const plan = new Uint8Array(columns * rows);
  for (const layer of layers) {
    if (layer.type === 'objects') {
      const objects = layer.objects.filter(
        (one) => !one.point && wanted(one, layer, one.picture && map.tiles[one.picture.tile]),
      );
      drawObjects(plan, layout, objects);
    } else if (layer.type === 'tiles') {
      const kinds: boolean[] = [];
      layer.rows.forEach((text, row) =>
        readRuns(columns < map.columns ? text.split(' ', columns).join(' ') : text, (number, from, to) => {
          const tile = map.tiles[number - 1];
          if (from >= columns || !(kinds[number] ??= wanted(tile, layer, tile))) return;
          // A tile of a coarser grid covers several cells.
          const across = Math.max(Math.floor(tile.width / map.cellWidth), 1);
          const top = row + Math.ceil(tile.y / map.cellHeight);
          const bottom = Math.max(row + Math.floor((tile.y + tile.height) / map.cellHeight), row + 1);
          for (let at = Math.max(Math.min(top, row), 0); at < Math.min(bottom, rows); at++)
            plan.fill(1, at * columns + from, at * columns + Math.min(to + across - 1, columns));
        }),
      );
    }
  }
  return plan;
}

export function solidPlanOf(map: SceneMap): Plan {
  const layers = map.layers.filter((layer) => layer.type !== 'image' && layer.solid);
  return planOf(map, layers, (item, layer, tile) => isSolidIn(layer, item, tile));
}

/** With `within`, only the cells that both plans have. */
export function areaOf(plan: Plan, within: Plan = plan): number {
  let count = 0;
  for (let at = 0; at < plan.length; at++) count += plan[at] & within[at];
  return count;
}

/** Numbers each joined region of the open cells from 1, and gives 0 to the rest. */
export function regionsOf(open: Plan, columns: number): Int32Array {
  const regions = new Int32Array(open.length);
  let count = 0;
  for (let seed = 0; seed < open.length; seed++) {
    if (!open[seed] || regions[seed]) continue;
    const waiting = [seed];
    const visit = (at: number): void => {
      if (!open[at] || regions[at]) return;
      regions[at] = count;
      waiting.push(at);
    };
    regions[seed] = ++count;
    for (const at of waiting) {
      if (at % columns > 0) visit(at - 1);
      if (at % columns < columns - 1) visit(at + 1);
      if (at >= columns) visit(at - columns);
      if (at + columns < open.length) visit(at + columns);
    }
  }
  return regions;
}

export function isAtEdge(plan: Plan, columns: number, at: number): boolean {
  return at < columns || at >= plan.length - columns || (at + 1) % columns < 2;
}

/** The cells that the walls shut off from the map's edge. */
export function enclosedBy(walls: Plan, columns: number): Plan {
  const regions = regionsOf(
    walls.map((cell) => 1 - cell),
    columns,
  );
  const outside = new Set(regions.filter((_, at) => isAtEdge(walls, columns, at)));
  return walls.map((cell, at) => Number(!cell && !outside.has(regions[at])));
}
