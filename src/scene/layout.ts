import type { GridLayout } from '../tiles/grid.js';
import { MAX_CELLS } from './sizes.js';
import type { Scene } from './scene.js';
import { checkTiles } from './tiles.js';

/** The tile size that the default settings suit, in pixels. */
export const STANDARD_TILE = 64;

/** A Tiled map's own grid, or else one that covers the bounds. */
export function layoutOf({ bounds, map, tiles = { size: STANDARD_TILE, rows: [] } }: Scene): GridLayout {
  if (map)
    return {
      x: map.x,
      y: map.y,
      columns: map.columns,
      rows: map.rows,
      cellWidth: map.cellWidth,
      cellHeight: map.cellHeight,
    };
  const cellsAcross = (pixels: number): number => Math.min(Math.ceil(pixels / tiles.size), MAX_CELLS);
  const columns = Math.max(cellsAcross(bounds.width), checkTiles(tiles));
  const rows = Math.max(cellsAcross(bounds.height), tiles.rows.length);
  return { x: bounds.x, y: bounds.y, columns, rows, cellWidth: tiles.size, cellHeight: tiles.size };
}
