import type { Shape } from '../geometry/shape.js';
import type { Point } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import { boundsOf, type Rect } from '../math/rect.js';
import { type Grid, gridPoint } from '../tiles/grid.js';
import { isFixed, isSensor } from '../scene/parts.js';
import { layoutOf } from '../scene/layout.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import { openEdgesOf } from '../scene/view.js';
import { levelEdgesIn } from './between-levels.js';
import { type LiveTiles, OWN_LAYER, type TilePlace } from './live-tiles.js';
import { type LiveTerrain, terrainOfMap } from './map-terrain.js';
import type { Scene } from '../scene/scene.js';
import { gridOfTiles } from '../scene/tiles.js';

/** The scene's own walls and trees, without a Tiled map's. */
export function paintedGridOf(scene: Scene): Grid {
  return gridOfTiles(scene.tiles?.rows ?? [], layoutOf(scene));
}

export function terrainOf(scene: Scene): LiveTerrain {
  const grid = paintedGridOf(scene);
  const { map } = scene;
  const update = (column: number, row: number, own: number): void =>
    void (grid.cells[row * grid.columns + column] = own);
  if (!map) return { grid, piecesIn: () => [], overhang: 0, update };
  const terrain = terrainOfMap(map, grid);
  if (!map.levels || map.levels.length < 2) return terrain;
  const open = openEdgesOf(scene);
  return { ...terrain, piecesIn: (range) => [...terrain.piecesIn(range), ...levelEdgesIn(map, open, range)] };
}

/** Makes a terrain follow one changed tile. Returns the area in which its outlines may differ. */
export function followTile(terrain: LiveTerrain, tiles: LiveTiles, { column, row }: TilePlace): Rect {
  const near = { left: column - 1, top: row - 1, right: column + 2, bottom: row + 2 };
  // A row of like blocks is one piece, which may reach far.
  const corners = (): Point[] => terrain.piecesIn(near).flatMap(({ points }) => points);
  const before = corners();
  terrain.update(column, row, tiles.get({ layer: OWN_LAYER, column, row }), tiles.layers);
  const { grid } = terrain;
  return boundsOf([
    gridPoint(grid, near.left, near.top),
    gridPoint(grid, near.right, near.bottom),
    ...before,
    ...corners(),
  ]);
}

/** Every solid thing that is neither a tile nor moving. */
export function obstaclesOf({ bodies, map }: Scene): (Pose & { id: number; shape: Shape })[] {
  return [...bodies.filter(isFixed).filter((prop) => !isSensor(prop)), ...(map ? solidObjectsOf(map) : [])];
}
