import type { Shape } from '../geometry/shape.js';
import type { Pose } from '../math/pose.js';
import type { Grid, GridLayout } from '../tiles/grid.js';
import type { Terrain } from '../tiles/terrain.js';
import { isFixed } from './body.js';
import { MAX_CELLS } from './fields.js';
import { solidObjectsOf, terrainOfMap } from './map-solids.js';
import type { Scene } from './scene.js';
import { checkTiles, gridOfTiles } from './tiles.js';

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

/** The scene's own walls and trees, without a Tiled map's. */
export function paintedGridOf(scene: Scene): Grid {
  return gridOfTiles(scene.tiles?.rows ?? [], layoutOf(scene));
}

export function terrainOf(scene: Scene): Terrain {
  const grid = paintedGridOf(scene);
  return scene.map ? terrainOfMap(scene.map, grid) : { grid, piecesIn: () => [], overhang: 0 };
}

/** Every solid thing that is neither a tile nor moving. */
export function obstaclesOf({ bodies, map }: Scene): (Pose & { shape: Shape })[] {
  return [...bodies.filter(isFixed).filter(({ sensor }) => !sensor), ...(map ? solidObjectsOf(map) : [])];
}
