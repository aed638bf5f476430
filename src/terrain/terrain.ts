import type { Shape } from '../geometry/shape.js';
import type { Pose } from '../math/pose.js';
import type { Grid } from '../tiles/grid.js';
import type { Terrain } from '../tiles/terrain.js';
import { isFixed, isSensor } from '../scene/parts.js';
import { layoutOf } from '../scene/layout.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import { terrainOfMap } from './map-terrain.js';
import type { Scene } from '../scene/scene.js';
import { gridOfTiles } from '../scene/tiles.js';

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
  return [...bodies.filter(isFixed).filter((prop) => !isSensor(prop)), ...(map ? solidObjectsOf(map) : [])];
}
