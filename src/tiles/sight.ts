import type { Point } from '../math/point.js';
import { Cell, cellAt, type Grid } from './grid.js';

/** Whether a straight line crosses only open ground. It may start or end in a partly solid cell. */
export function isLineOpen(grid: Grid, from: Point, to: Point): boolean {
  const x = (from.x - grid.x) / grid.cellWidth;
  const y = (from.y - grid.y) / grid.cellHeight;
  const dx = (to.x - from.x) / grid.cellWidth;
  const dy = (to.y - from.y) / grid.cellHeight;
  let column = Math.floor(x);
  let row = Math.floor(y);
  // The share of the line at which it next crosses a column's edge, and a row's.
  let nextX = dx ? (column + Number(dx > 0) - x) / dx : Infinity;
  let nextY = dy ? (row + Number(dy > 0) - y) / dy : Infinity;
  while (nextX < 1 || nextY < 1) {
    if (nextX < nextY) {
      column += Math.sign(dx);
      nextX += 1 / Math.abs(dx);
    } else {
      row += Math.sign(dy);
      nextY += 1 / Math.abs(dy);
    }
    const cell = cellAt(grid, column, row);
    if (cell !== Cell.ground && (cell !== Cell.shaped || nextX < 1 || nextY < 1)) return false;
  }
  return true;
}
