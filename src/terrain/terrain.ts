import type { Shape } from '../geometry/shape.js';
import type { Pose } from '../math/pose.js';
import type { Grid } from '../tiles/grid.js';
import type { Terrain } from '../tiles/terrain.js';
import { isFixed, isSensor } from '../scene/parts.js';
import { layoutOf } from '../scene/layout.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import { openEdgesOf } from '../scene/view.js';
import { levelEdgesIn } from './between-levels.js';
import { terrainOfMap } from './map-terrain.js';
import type { Scene } from '../scene/scene.js';
import { gridOfTiles } from '../scene/tiles.js';

/** The scene's own walls and trees, without a Tiled map's. */
export function paintedGridOf(scene: Scene): Grid {
  return gridOfTiles(scene.tiles?.rows ?? [], layoutOf(scene));
}

export function terrainOf(scene: Scene): Terrain {
  const grid = paintedGridOf(scene);
  const { map } = scene;
  if (!map) return { grid, piecesIn: () => [], overhang: 0 };
  const terrain = terrainOfMap(map, grid);
  if (!map.levels || map.levels.length < 2) return terrain;
  const open = openEdgesOf(scene);
  return { ...terrain, piecesIn: (range) => [...terrain.piecesIn(range), ...levelEdgesIn(map, open, range)] };
}

/** Every solid thing that is neither a tile nor moving. */
export function obstaclesOf({ bodies, map }: Scene): (Pose & { id: number; shape: Shape })[] {
  return [...bodies.filter(isFixed).filter((prop) => !isSensor(prop)), ...(map ? solidObjectsOf(map) : [])];
}
