import type { Scene } from '../scene/scene.js';
import { type Digest, digestOf } from '../state/digest.js';

/** Of what a run cannot change in a scene, as far as it bears on the run. Names, cameras and pictures do not. */
export function digestOfScene({ bounds, edges, without, data, spawners, tiles, map }: Scene): Digest {
  const kinds = map?.tiles.map(({ shapes, slope, solid, type, class: name, data }) => [
    shapes,
    slope,
    solid,
    type,
    name,
    data,
  ]);
  const layout = map && [
    map.x,
    map.y,
    map.columns,
    map.rows,
    map.cellWidth,
    map.cellHeight,
    map.levels,
    map.layers,
    kinds,
  ];
  return digestOf([bounds, edges, without?.toSorted(), data, spawners, tiles, layout]);
}
