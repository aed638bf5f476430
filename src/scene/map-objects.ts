// A map's objects as a running game knows them: by id, and with tags.
import type { SceneBody } from './body.js';
import type { MapLayer, MapObject, ObjectLayer, SceneMap } from './map.js';
import { MAX_OBJECTS } from './sizes.js';

/** Beyond the ids of a scene and of all that is made in a run, so that none of those depends on the map's objects. */
export const FIRST_OBJECT_ID = 2e9;

/** The most that a body may have. */
const MAX_TAGS = 100;

export function objectIdOf(layerIndex: number, index: number): number {
  return FIRST_OBJECT_ID + layerIndex * MAX_OBJECTS + index;
}

/** Undefined once a body stands for it, or it has been removed. */
export function objectWithId(
  map: SceneMap | undefined,
  id: number,
): { layer: ObjectLayer; object: MapObject } | undefined {
  const layer = map?.layers[Math.floor((id - FIRST_OBJECT_ID) / MAX_OBJECTS)];
  const object = layer?.type === 'objects' && layer.objects[id % MAX_OBJECTS];
  return object && !object.body ? { layer, object } : undefined;
}

/** A copy of the map in which one object differs. */
export function withObject(map: SceneMap, id: number, change: Partial<MapObject>): SceneMap {
  const found = objectWithId(map, id);
  if (!found) return map;
  const objects = found.layer.objects.slice();
  objects[id % MAX_OBJECTS] = { ...found.object, ...change };
  return { ...map, layers: map.layers.map((one) => (one === found.layer ? { ...one, objects } : one)) };
}

/** A layer in a group goes by its own name and by the whole "Group/Layer". */
export function namesOf({ name }: MapLayer): string[] {
  return [name.slice(name.lastIndexOf('/') + 1), name];
}

/** What a body keeps of the object or tile that it stands for. */
export function labelsOf(
  item: Pick<MapObject, 'name' | 'class' | 'tags' | 'data'>,
  layer: MapLayer,
): Pick<SceneBody, 'name' | 'tags' | 'data'> {
  const { name = '', data } = item;
  const tags = [...new Set([item.class ?? '', ...namesOf(layer), ...(item.tags ?? [])])]
    .filter((tag) => tag)
    .slice(0, MAX_TAGS);
  return { name, ...(tags.length > 0 && { tags }), ...(data && { data }) };
}
