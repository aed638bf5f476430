// A scene's rows of tile characters, and the grid that they stand for.
import { Cell, type Grid, type GridLayout } from '../tiles/grid.js';
import { MAX_CELLS } from './sizes.js';
import type { SceneTiles } from './scene.js';
import { DataError } from '../error.js';

/** By `Cell` value. */
export const SYMBOLS = '.#T=';
/** Wider rows are written with counts: they are too long to read as a picture anyway. */
const WIDEST_PLAIN_ROW = 128;

/** Returns the row's length in cells. */
function readRow(text: string, row: number, fill?: (cell: number, from: number, to: number) => void): number {
  const refuse = (cause: string): DataError => new DataError(['tiles', 'rows', row], cause);
  let column = 0;
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9 && at < text.length - 1) {
      count = count * 10 + digit;
      continue;
    }
    const cell = SYMBOLS.indexOf(text[at]);
    if (cell < 0) throw refuse(`character ${at + 1} is ${JSON.stringify(text[at])}, not one of ${SYMBOLS}`);
    const end = column + (count || 1);
    if (end > MAX_CELLS) throw refuse(`is wider than the limit of ${MAX_CELLS} cells`);
    if (cell !== Cell.ground) fill?.(cell, column, end);
    column = end;
    count = 0;
  }
  return column;
}

/** A scene is never changed in place, so its rows are read only once. */
const columnCounts = new WeakMap<string[], number>();

/** Returns the number of columns. */
export function checkTiles({ rows }: SceneTiles): number {
  const columns =
    columnCounts.get(rows) ?? rows.reduce((most, text, row) => Math.max(most, readRow(text, row)), 0);
  columnCounts.set(rows, columns);
  return columns;
}

/** Short rows are padded with ground, and what lies outside the layout is left out. */
export function gridOfTiles(rows: string[], layout: GridLayout): Grid {
  const { columns } = layout;
  const cells = new Uint8Array(columns * layout.rows);
  rows.forEach((text, row) => {
    readRow(text, row, (cell, from, to) =>
      cells.fill(cell, row * columns + from, row * columns + Math.min(to, columns)),
    );
  });
  return { ...layout, cells };
}

export function cellsOfRow(text: string, columns: number): Uint8Array {
  const cells = new Uint8Array(columns);
  readRow(text, 0, (cell, from, to) => cells.fill(cell, from, to));
  return cells;
}

/** The grid of `rows`, from that of `old` rows, reading only those that differ. Undefined if its layout may be another. */
export function regrid(grid: Grid, old: string[], rows: string[]): Grid | undefined {
  if (rows.length < old.length || rows.length > grid.rows) return undefined;
  const cells = grid.cells.slice();
  for (const [row, text] of rows.entries()) {
    if (text === old[row]) continue;
    if (readRow(text, row) !== grid.columns) return undefined;
    cells.set(cellsOfRow(text, grid.columns), row * grid.columns);
  }
  return { ...grid, cells };
}

export function writeRow(cells: Uint8Array): string {
  const plain = Array.from(cells, (cell) => SYMBOLS[cell]).join('');
  if (plain.length <= WIDEST_PLAIN_ROW) return plain;
  return plain.replace(/(.)\1{2,}/g, (run) => `${run.length}${run[0]}`);
}
