// Painted cells keep their place in the world when the map grows to the left or upwards.
import { layoutOf } from '../../scene/layout.js';
import type { Scene, SceneTiles } from '../../scene/scene.js';
import { checkTiles, gridOfTiles, writeRow } from '../../scene/tiles.js';
import type { Tuning } from './tuning.js';

type Painted = NonNullable<Tuning['painted']>;

export function paintedIn(scene: Scene, tiles: SceneTiles): Painted {
  const { x, y } = layoutOf(scene);
  return { from: { x, y }, ...tiles };
}

export function tilesOfPainted(scene: Scene, { from, size, rows }: Painted): SceneTiles {
  const layout = layoutOf(scene);
  const right = Math.round((from.x - layout.x) / layout.cellWidth);
  const down = Math.round((from.y - layout.y) / layout.cellHeight);
  if (!right && !down) return { size, rows };
  const columns = checkTiles({ size, rows });
  const { cells } = gridOfTiles(rows, { ...layout, columns, rows: rows.length });
  const cellAt = (column: number, row: number): number =>
    column >= 0 && column < columns && row >= 0 && row < rows.length ? cells[row * columns + column] : 0;
  const shifted = Array.from({ length: layout.rows }, (_, row) =>
    writeRow(Uint8Array.from({ length: layout.columns }, (_, column) => cellAt(column - right, row - down))),
  );
  return { size, rows: shifted };
}

/** A text map's cells are all in `painted`. Of those, the ones that the text has changed since it `was` follow the text. */
export function withLaterCells(painted: Painted, was: string[], now: SceneTiles): Painted {
  const versions = [painted.rows, was, now.rows];
  const [myWidth, oldWidth, newWidth] = versions.map((rows) => checkTiles({ size: now.size, rows }));
  const later = (mine: number, old: number, fresh: number): number => (fresh === old ? mine : fresh);
  const columns = later(myWidth, oldWidth, newWidth);
  const rows = later(painted.rows.length, was.length, now.rows.length);
  const layout = { x: 0, y: 0, cellWidth: now.size, cellHeight: now.size, columns, rows };
  const [mine, old, fresh] = versions.map((one) => gridOfTiles(one, layout).cells);
  const cells = mine.map((cell, at) => later(cell, old[at], fresh[at]));
  const rowAt = (row: number): string => writeRow(cells.subarray(row * columns, (row + 1) * columns));
  return { ...painted, rows: Array.from({ length: rows }, (_, row) => rowAt(row)) };
}
