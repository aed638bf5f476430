// Which of a map's tiles and objects are solid, given its layers' switches.
import type { MapObject, MapTile, ObjectLayer, SceneMap, TileLayer } from './map.js';

export function isSolidIn(
  layer: TileLayer | ObjectLayer,
  item: MapTile | MapObject,
  tile?: MapTile,
): boolean {
  if (!layer.solid || item.solid === false) return false;
  if (layer.which === 'all' || item.solid || item.type) return true;
  return layer.which === 'shaped' && !!tile?.shapes.length;
}

export function solidObjectsOf({ layers, tiles }: SceneMap): MapObject[] {
  return layers.flatMap((layer) =>
    layer.type === 'objects'
      ? layer.objects.filter((one) => isSolidIn(layer, one, one.picture && tiles[one.picture.tile]))
      : [],
  );
}
