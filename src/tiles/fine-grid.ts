import { Cell, cellAt, forEachCell, type Grid } from './grid.js';

/** With three, a walker's way through a gap of one tile is found wherever the gap lies. */
const SPLIT = 3;

/**
 * A finer grid for routes among things that do not follow the tiles. Walls grow by one fine cell, which
 * keeps a walker off them. Partly solid cells are left open, since their true outlines cut the steps.
 */
export function refine(grid: Grid): Grid {
  const [columns, rows] = [grid.columns * SPLIT, grid.rows * SPLIT];
  const cells = new Uint8Array(columns * rows);
  forEachCell({ left: 0, top: 0, right: grid.columns, bottom: grid.rows }, (column, row) => {
    const cell = cellAt(grid, column, row);
    if (cell === Cell.ground || cell === Cell.shaped) return;
    const [left, right] = [Math.max(column * SPLIT - 1, 0), Math.min((column + 1) * SPLIT + 1, columns)];
    for (let y = Math.max(row * SPLIT - 1, 0); y < Math.min((row + 1) * SPLIT + 1, rows); y++)
      cells.fill(Cell.wall, y * columns + left, y * columns + right);
  });
  // The map's edge is a wall too.
  cells.fill(Cell.wall, 0, columns).fill(Cell.wall, -columns);
  for (let start = columns; start < cells.length; start += columns)
    cells.fill(Cell.wall, start - 1, start + 1);
  return {
    ...grid,
    columns,
    rows,
    cellWidth: grid.cellWidth / SPLIT,
    cellHeight: grid.cellHeight / SPLIT,
    cells,
  };
}
