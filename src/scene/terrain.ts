import type { Grid } from '../tiles/grid.js';
import type { Terrain } from '../tiles/terrain.js';
import { MAX_CELLS, type Scene } from './scene.js';
import { gridOfTiles } from './tiles.js';

/** The tile size that the default settings suit, in pixels. */
export const STANDARD_TILE = 64;

/** The scene's own walls and trees, on a grid that covers its bounds. */
export function paintedGridOf({ bounds, tiles = { size: STANDARD_TILE, rows: [] } }: Scene): Grid {
  const cellsAcross = (pixels: number): number => Math.min(Math.ceil(pixels / tiles.size), MAX_CELLS);
  return gridOfTiles(tiles, bounds, cellsAcross(bounds.width), cellsAcross(bounds.height));
}

export function terrainOf(scene: Scene): Terrain {
  return { grid: paintedGridOf(scene), piecesIn: () => [], overhang: 0 };
}
