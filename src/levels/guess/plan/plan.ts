// A map as a plan of whole cells, which is enough to judge its form by.
import { distanceToShape, shapeBounds } from '../../../geometry/shape.js';
import type { Point } from '../../../math/point.js';
import { toLocal } from '../../../math/pose.js';
import { isSolidIn } from '../../../scene/map-solids.js';
import type { MapLayer, MapObject, MapTile, SceneMap, TileLayer } from '../../../scene/map.js';
import { cellsIn, columnAt, forEachCell, type GridLayout, gridPoint, rowAt } from '../../../tiles/grid.js';
import { planCells, planLayout } from './cells.js';

/** Row by row, 1 where something is. */
export type Plan = Uint8Array;

/** Fewer cells than this have no form to speak of. */
export const FEWEST_CELLS = 12;
/** Cells tested against the shapes of one layer, after which the rest are left out. */
const MAX_TESTS = 300_000;

/** -1 outside the plan. */
export function indexAt(layout: GridLayout, { x, y }: Point): number {
  const [column, row] = [columnAt(layout, x), rowAt(layout, y)];
  return column < 0 || row < 0 || column >= layout.columns || row >= layout.rows
    ? -1
    : row * layout.columns + column;
}

/** The cells that an object covers, and how many tests it took to find them. */
type Footprint = { layout: GridLayout; cells: number[]; tests: number };

/** An object is drawn into many plans. */
const footprints = new WeakMap<MapObject, Footprint>();

function footprintOf(layout: GridLayout, object: MapObject): Footprint {
  const known = footprints.get(object);
  if (known?.layout === layout) return known;
  // Just under half a cell, so that a thin shape is not missed, and one on the grid does not spread.
  const reach = 0.49 * Math.min(layout.cellWidth, layout.cellHeight);
  const { shape, x, y } = object;
  // A line on the grid belongs to the cell below it, or to its right.
  const pose = shape.type === 'line' ? { ...object, x: x + reach / 8, y: y + reach / 8 } : object;
  const cost = 'points' in shape ? shape.points.length / 8 : 0;
  const footprint: Footprint = { layout, cells: [], tests: 0 };
  forEachCell(cellsIn(layout, shapeBounds(shape, pose)), (column, row) => {
    if ((footprint.tests += 1 + cost) > MAX_TESTS) return;
    if (distanceToShape(shape, toLocal(pose, gridPoint(layout, column + 0.5, row + 0.5))) < reach)
      footprint.cells.push(row * layout.columns + column);
  });
  footprints.set(object, footprint);
  return footprint;
}

export function drawObjects(plan: Plan, layout: GridLayout, objects: MapObject[]): void {
  let tests = 0;
  for (const object of objects) {
    if (tests > MAX_TESTS) return;
    const footprint = footprintOf(layout, object);
    tests += footprint.tests;
    for (const at of footprint.cells) plan[at] = 1;
  }
}

type Wanted = (
  item: MapTile | MapObject,
  layer: Exclude<MapLayer, { type: 'image' }>,
  tile?: MapTile,
) => boolean;

function drawTiles(plan: Plan, map: SceneMap, layer: TileLayer, wanted: Wanted): void {
  const { columns, rows } = planLayout(map);
  const cells = planCells(map, layer);
  const kinds: boolean[] = [];
  for (let at = 0; at < cells.length; at++) {
    if (!cells[at]) continue;
    const tile = map.tiles[cells[at] - 1];
    if (!(kinds[cells[at]] ??= wanted(tile, layer, tile))) continue;
    plan[at] = 1;
    if (tile.width <= map.cellWidth && tile.height <= map.cellHeight) continue;
    // A tile of a coarser grid covers several cells.
    const [column, row] = [at % columns, Math.floor(at / columns)];
    const right = Math.min(column + Math.max(Math.floor(tile.width / map.cellWidth), 1), columns);
    const top = row + Math.ceil(tile.y / map.cellHeight);
    const bottom = Math.max(row + Math.floor((tile.y + tile.height) / map.cellHeight), row + 1);
    for (let line = Math.max(Math.min(top, row), 0); line < Math.min(bottom, rows); line++)
      plan.fill(1, line * columns + column, line * columns + right);
  }
}

export function planOf(map: SceneMap, layers: MapLayer[], wanted: Wanted = () => true): Plan {
  const layout = planLayout(map);
  const plan = new Uint8Array(layout.columns * layout.rows);
  for (const layer of layers) {
    if (layer.type === 'tiles') drawTiles(plan, map, layer, wanted);
    if (layer.type !== 'objects') continue;
    const objects = layer.objects.filter(
      (one) => !one.point && wanted(one, layer, one.picture && map.tiles[one.picture.tile]),
    );
    drawObjects(plan, layout, objects);
  }
  return plan;
}

export function solidPlanOf(map: SceneMap): Plan {
  const layers = map.layers.filter((layer) => layer.type !== 'image' && layer.solid);
  return planOf(map, layers, (item, layer, tile) => isSolidIn(layer, item, tile));
}

/** Where the layers have a tile, or an object with a picture. */
export function paintedPlanOf(map: SceneMap, layers: MapLayer[]): Plan {
  return planOf(map, layers, (_item, _layer, tile) => !!tile);
}

export function inverseOf(plan: Plan): Plan {
  return plan.map((cell) => 1 - cell);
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

/** Whether a cell is in the first or the last column. */
export function isAtSide(columns: number, at: number): boolean {
  return (at + 1) % columns < 2;
}

export function isAtEdge(plan: ArrayLike<number>, columns: number, at: number): boolean {
  return at < columns || at >= plan.length - columns || isAtSide(columns, at);
}

/** The cells that the walls shut off from the map's edge. */
export function enclosedBy(walls: Plan, columns: number): Plan {
  const regions = regionsOf(inverseOf(walls), columns);
  const outside = new Set(regions.filter((_, at) => isAtEdge(walls, columns, at)));
  return walls.map((cell, at) => Number(!cell && !outside.has(regions[at])));
}
