// A scene's rows of tile characters, and the grid that they stand for.
import type { Point } from '../math/point.js';
import { Cell, type Grid } from '../tiles/grid.js';
import { MAX_CELLS, type SceneTiles } from './scene.js';
import { DataError } from './schema-errors.js';

/** By `Cell` value. */
const SYMBOLS = '.#T=';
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

/** Returns the number of columns. */
export function checkTiles({ rows }: SceneTiles): number {
  return rows.reduce((most, text, row) => Math.max(most, readRow(text, row)), 0);
}

/** Short rows are padded with ground, and the grid has at least the given size. */
export function gridOfTiles(tiles: SceneTiles, { x, y }: Point, leastColumns = 0, leastRows = 0): Grid {
  const columns = Math.max(checkTiles(tiles), leastColumns);
  const rows = Math.max(tiles.rows.length, leastRows);
  const cells = new Uint8Array(columns * rows);
  tiles.rows.forEach((text, row) => {
    readRow(text, row, (cell, from, to) => cells.fill(cell, row * columns + from, row * columns + to));
  });
  return { x, y, columns, rows, cellWidth: tiles.size, cellHeight: tiles.size, cells };
}

export function writeRow(cells: Uint8Array): string {
  const plain = Array.from(cells, (cell) => SYMBOLS[cell]).join('');
  if (plain.length <= WIDEST_PLAIN_ROW) return plain;
  return plain.replace(/(.)\1{2,}/g, (run) => `${run.length}${run[0]}`);
}

export function tilesOfGrid({ cells, columns, rows, cellWidth }: Grid): SceneTiles {
  return {
    size: cellWidth,
    rows: Array.from({ length: rows }, (_, row) =>
      writeRow(cells.subarray(row * columns, (row + 1) * columns)),
    ),
  };
}
