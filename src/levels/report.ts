import { isFixed, isSensor } from '../scene/parts.js';
import { solidObjectsOf } from '../scene/map-solids.js';
import type { SceneMap } from '../scene/map.js';
import type { Scene } from '../scene/scene.js';
import { paintedGridOf, terrainOf } from '../terrain/terrain.js';

type Report = {
  /** Non-empty cells, summed over layers. */
  tiles: number;
  objects: number;
  /** Distinct positions. */
  solidCells: number;
  solidObjects: number;
  /** `scene` for a level that is not a map from Tiled or LDtk, and so says itself what is solid. */
  rule: SceneMap['rule'] | 'scene';
};

export const RULE_TEXTS: Record<Report['rule'], string> = {
  property: 'a collides, solid or bodyType property, or a collision layer',
  'layer-name': 'the names of layers, objects or tiles',
  'tile-shapes': 'tiles that have collision shapes',
  none: 'nothing in the map says what is solid',
  scene: 'the level’s own walls, trees and fixed bodies',
};

function filled(cells: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (cells[at]) count++;
  return count;
}

export function reportOn(scene: Scene): Report {
  const { map, bodies, spawners } = scene;
  return {
    tiles: (map?.source?.tiles ?? 0) + filled(paintedGridOf(scene).cells),
    objects: map?.source?.objects ?? bodies.length + spawners.length,
    solidCells: filled(terrainOf(scene).grid.cells),
    solidObjects:
      bodies.filter((body) => isFixed(body) && !isSensor(body)).length +
      (map ? solidObjectsOf(map).length : 0),
    rule: map?.rule ?? 'scene',
  };
}
