// Names for a map's things that last while the map is edited. Body ids and tile indexes do not.
import type { SceneBody } from '../../scene/body.js';
import { layerKeys } from '../../scene/map-choices.js';
import type { MapObject, SceneMap } from '../../scene/map.js';
import type { Scene } from '../../scene/scene.js';

export const PLAYER = 'player';

function objectsOf(map?: SceneMap): MapObject[] {
  return map?.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : [])) ?? [];
}

/** By body id: `player`, `object 12` by the map editor's own id, or `prop at 40,72` for what a cell gave. */
export function namesOfBodies({ map, bodies }: Scene): Map<number, string> {
  const keys = new Map(objectsOf(map).map(({ body, key }) => [body, key]));
  const names = layerKeys(
    bodies.map(({ id, kind, x, y }) => {
      if (kind === 'player') return { name: PLAYER };
      const key = keys.get(id);
      return { name: key ? `object ${key}` : `${kind} at ${Math.round(x)},${Math.round(y)}` };
    }),
  );
  return new Map(bodies.map(({ id }, at) => [id, names[at]]));
}

/**
 * What has become of each of the map's bodies in an edited scene, by its id in `base`. A stored scene keeps the ids
 * that it was saved with, and an earlier release numbered a map's bodies in another order.
 */
export function editedBodies(base: Scene, scene: Scene): Map<number, SceneBody> {
  const free = new Map(scene.bodies.map((body) => [body.id, body]));
  if (scene.map === base.map) return free;
  const edited = new Map<number, SceneBody>();
  const pair = (id: number, storedId = 0): void => {
    const body = free.get(storedId);
    if (body && !edited.has(id) && free.delete(storedId)) edited.set(id, body);
  };
  pair(1, 1);
  const [objects, stored] = [objectsOf(base.map), objectsOf(scene.map)];
  objects.forEach(({ body }, at) => body && pair(body, stored[at]?.body));
  // A cell does not say which body it gave, so that goes by its place or, once it has been moved, by its id.
  const ofObjects = new Set(objects.map(({ body }) => body));
  const ofCells = base.bodies.filter(({ id }) => !ofObjects.has(id));
  const placeOf = ({ kind, tags, x, y }: SceneBody): string => JSON.stringify([kind, tags, x, y]);
  const byPlace = new Map([...free.values()].map((body) => [placeOf(body), body.id]));
  for (const body of ofCells) pair(body.id, byPlace.get(placeOf(body)));
  for (const { id } of ofCells) pair(id, id);
  return edited;
}

/** By tile index: the image, the corner in it and the flip, as in `items.png at 16,0 flip 1`. */
export function namesOfTiles({ map }: Scene): string[] {
  const names = (map?.tiles ?? []).map((tile) => {
    const { image, crop, flip } = tile.patches?.[0] ?? tile;
    const file = image === undefined ? (tile.color ?? 'no image') : map?.images[image].name;
    return { name: `${file}${crop ? ` at ${crop[0]},${crop[1]}` : ''}${flip ? ` flip ${flip}` : ''}` };
  });
  return layerKeys(names);
}
