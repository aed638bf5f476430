// The rows of a map's tile layers.
import type { TileLayer } from './map.js';

/** Calls `visit` for each run of one tile. Returns the row's length in cells, or -1 if it cannot be read. */
export function readRuns(text: string, visit: (tile: number, from: number, to: number) => void): number {
  let column = 0;
  let tile = -1;
  let number = -1;
  for (let at = 0; text && at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    if (code >= 48 && code <= 57) number = Math.max(number, 0) * 10 + code - 48;
    else if (number < 0 || (code !== 32 && (code !== 42 || tile >= 0))) return -1;
    else if (code === 42) {
      tile = number;
      number = -1;
    } else {
      const end = column + (tile < 0 ? 1 : number);
      if (tile < 0 ? number : tile) visit(tile < 0 ? number : tile, column, end);
      column = end;
      tile = number = -1;
    }
  }
  return column;
}

/** Returns the place after its digits. */
function writeNumber(bytes: Uint8Array, at: number, number: number): number {
  const end = number > 9 ? writeNumber(bytes, at, Math.floor(number / 10)) : at;
  bytes[end] = 48 + (number % 10);
  return end + 1;
}

const decoder = new TextDecoder();

/** Written as bytes, since a string for each run would take most of a large map's loading time. */
export function writeRuns(cells: ArrayLike<number>): string {
  // A tile's number has at most five digits.
  const bytes = new Uint8Array(6 * cells.length);
  let end = 0;
  for (let from = 0, to = 1; from < cells.length; from = to++) {
    while (to < cells.length && cells[to] === cells[from]) to++;
    if (!cells[from] && to === cells.length) break;
    if (end) bytes[end++] = 32;
    end = writeNumber(bytes, end, cells[from]);
    if (to - from === 1) continue;
    bytes[end++] = 42;
    end = writeNumber(bytes, end, to - from);
  }
  return decoder.decode(bytes.subarray(0, end));
}

export function numbersOfRow(text: string, columns: number): Uint16Array {
  const cells = new Uint16Array(columns);
  readRuns(text, (tile, from, to) => cells.fill(tile, from, to));
  return cells;
}

/** Reads a layer's cells, unpacking only the rows that are asked about. It returns 0 for none. */
export function cellReader(
  { rows }: Pick<TileLayer, 'rows'>,
  columns: number,
  unpack: (text: string, columns: number) => Uint8Array | Uint16Array = numbersOfRow,
): (column: number, row: number) => number {
  const unpacked = new Array<ReturnType<typeof unpack> | undefined>(rows.length);
  return (column, row) => (rows[row] ? ((unpacked[row] ??= unpack(rows[row], columns))[column] ?? 0) : 0);
}
