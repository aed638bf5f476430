// Painted cells keep their place in the world when the map grows to the left or upwards.
import { layoutOf } from '../../scene/layout.js';
import type { Scene, SceneTiles } from '../../scene/scene.js';
import { checkTiles, gridOfTiles, writeRow } from '../../scene/tiles.js';
import type { Tuning } from './format.js';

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
