import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';

export const Cell = {
  ground: 0,
  wall: 1,
  tree: 2,
  /** Solid from above only. */
  platform: 3,
  /** Partly covered by a tile's own collision shapes. */
  shaped: 4,
} as const;

/** A block of cells. `right` and `bottom` are one past the last. */
export type CellRange = { left: number; top: number; right: number; bottom: number };

/** The top left corner and the cell size are in world pixels. */
export type GridLayout = Point & { columns: number; rows: number; cellWidth: number; cellHeight: number };

/** One `Cell` value a cell, row by row. */
export type Grid = GridLayout & { cells: Uint8Array };

/** Outside the grid there is only ground. */
export function cellAt(grid: Grid, column: number, row: number): number {
  if (column < 0 || row < 0 || column >= grid.columns || row >= grid.rows) return Cell.ground;
  return grid.cells[row * grid.columns + column];
}

export function columnAt(grid: GridLayout, x: number): number {
  return Math.floor((x - grid.x) / grid.cellWidth);
}

export function rowAt(grid: GridLayout, y: number): number {
  return Math.floor((y - grid.y) / grid.cellHeight);
}

export function cellUnder(grid: Grid, x: number, y: number): number {
  return cellAt(grid, columnAt(grid, x), rowAt(grid, y));
}

/** Whole numbers give a cell's top left corner. */
export function gridPoint(grid: GridLayout, column: number, row: number): Point {
  return { x: grid.x + column * grid.cellWidth, y: grid.y + row * grid.cellHeight };
}

/** The grid's cells that a rectangle touches. */
export function cellsIn(grid: GridLayout, { x, y, width, height }: Rect): CellRange {
  return {
    left: Math.max(columnAt(grid, x), 0),
    top: Math.max(rowAt(grid, y), 0),
    right: Math.min(columnAt(grid, x + width) + 1, grid.columns),
    bottom: Math.min(rowAt(grid, y + height) + 1, grid.rows),
  };
}

export function forEachCell(range: CellRange, visit: (column: number, row: number) => void): void {
  for (let row = range.top; row < range.bottom; row++) {
    for (let column = range.left; column < range.right; column++) visit(column, row);
  }
}
