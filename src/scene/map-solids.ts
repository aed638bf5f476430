// Which of a map's tiles and objects are solid, given its layers' switches.
import { objectIdOf } from './map-objects.js';
import type { MapObject, MapTile, ObjectLayer, SceneMap, TileLayer } from './map.js';

export function isSolidIn(
  layer: TileLayer | ObjectLayer,
  item: MapTile | MapObject,
  tile?: MapTile,
): boolean {
  const { point, body } = item as MapObject;
  if (!layer.solid || point || body || item.guessed === 'marker') return false;
  if (item.chosen || layer.which === 'chosen') return item.chosen === 'solid';
  if (layer.forced) return true;
  if (item.solid === false || item.guessed === 'open') return false;
  if (layer.which === 'all' || item.solid || item.type || item.guessed) return true;
  return layer.which === 'shaped' && !!tile?.shapes.length;
}

/** What a solid thing is in this layer, if not a wall. */
export function solidTypeIn({ oneWay }: TileLayer | ObjectLayer, item: MapTile | MapObject): MapTile['type'] {
  const own = item.type ?? (item.guessed === 'platform' ? 'platform' : undefined);
  return (oneWay ?? own === 'platform') ? 'platform' : own === 'tree' ? own : undefined;
}

/** Each has its id in a running game, and the `type` that its layer gives it. */
export function solidObjectsOf({ layers, tiles }: SceneMap): (MapObject & { id: number })[] {
  return layers.flatMap((layer, layerIndex) =>
    layer.type === 'objects'
      ? layer.objects.flatMap((one, index) =>
          isSolidIn(layer, one, one.picture && tiles[one.picture.tile])
            ? { ...one, id: objectIdOf(layerIndex, index), type: solidTypeIn(layer, one) }
            : [],
        )
      : [],
  );
}
