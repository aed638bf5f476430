// The one grid that all the open levels and their layers share.
import { MAX_CELLS } from '../../scene/fields.js';
import type { Point } from '../../math/point.js';
import type { GridLayout } from '../../tiles/grid.js';
import type { Item } from '../item.js';
import { areaOf, type PlacedLevel } from './parts.js';
import type { WorldLayer } from './reading.js';

function greatestDivisor(a: number, b: number): number {
  return b ? greatestDivisor(b, a % b) : a;
}

function stepsOf(project: Item, types: string[]): number[] {
  return (project.child('defs')?.list('layers', 'layer definition') ?? [])
    .filter((layer) => types.includes(layer.text('__type')))
    .map((layer) => layer.count('gridSize', 1, undefined, 4096));
}

/** Pixels. Every IntGrid's cells are made of whole cells, so that solids are exact. Art is cut to fit. */
export function cellSizeOf(project: Item): number {
  const values = stepsOf(project, ['IntGrid']);
  const steps = values.length ? values : stepsOf(project, ['Tiles', 'AutoLayer']);
  return steps.reduce(greatestDivisor, 0) || project.count('defaultGridSize', 1, 16, 4096);
}

/** The grid size on which most tiles are painted, or with no tiles the finest IntGrid's. */
export function tileSizeOf(layers: WorldLayer[]): number | undefined {
  const instances = layers.flatMap((layer) => layer.instances);
  const counts = new Map<number, number>();
  for (const { item, step } of instances)
    for (const tiles of [item.fields.gridTiles, item.fields.autoLayerTiles])
      if (Array.isArray(tiles) && tiles.length) counts.set(step, (counts.get(step) ?? 0) + tiles.length);
  const values = instances.filter(({ item }) => item.text('__type') === 'IntGrid').map(({ step }) => step);
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? values.sort((a, b) => a - b).at(0);
}

/** A free layout lets a level lie at any pixel. Each moves to the nearest cell of the first level's grid. */
export function alignLevels(levels: PlacedLevel[], cell: number, warnings: Set<string>): PlacedLevel[] {
  const [first] = levels;
  const aligned = (at: number, origin: number): number => origin + cell * Math.round((at - origin) / cell);
  const moved = levels.filter(({ x, y }) => x !== aligned(x, first.x) || y !== aligned(y, first.y));
  if (moved.length) {
    const names = moved[0].name + (moved.length > 1 ? ` and ${moved.length - 1} more` : '');
    warnings.add(
      `Levels that lie off the ${cell} px grid were moved onto it, by half a cell or less: ${names}.`,
    );
  }
  return levels.map((level) => ({ ...level, x: aligned(level.x, first.x), y: aligned(level.y, first.y) }));
}

export function gridOf(levels: PlacedLevel[], cell: number): GridLayout {
  const { x, y, width, height } = areaOf(levels);
  const [columns, rows] = [Math.ceil(width / cell), Math.ceil(height / cell)];
  if (Math.max(columns, rows) > MAX_CELLS)
    throw levels[0].item.refuse(
      `${columns} x ${rows} cells of ${cell} px is more than the limit of ${MAX_CELLS} x ${MAX_CELLS}`,
    );
  return { x, y, columns, rows, cellWidth: cell, cellHeight: cell };
}

/** What is left of a layer's offset after whole cells. A layer with none joins the grid's merged outlines. */
export function shiftOf({ instances: [{ corner }] }: WorldLayer, grid: GridLayout): Point {
  const rest = (offset: number): number => offset - grid.cellWidth * Math.round(offset / grid.cellWidth);
  return { x: rest(corner.x - grid.x), y: rest(corner.y - grid.y) };
}
