// Names for a map's things that last while the map is edited. Body ids and tile indexes do not.
import { layerKeys } from '../../scene/map-choices.js';
import type { Scene } from '../../scene/scene.js';

export const PLAYER = 'player';

/** By body id: `player`, `object 12` by the map editor's own id, or `prop at 40,72` for what a cell gave. */
export function namesOfBodies({ map, bodies }: Scene): Map<number, string> {
  const objects = map?.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : [])) ?? [];
  const keys = new Map(objects.map(({ body, key }) => [body, key]));
  const names = layerKeys(
    bodies.map(({ id, kind, x, y }) => {
      if (kind === 'player') return { name: PLAYER };
      const key = keys.get(id);
      return { name: key ? `object ${key}` : `${kind} at ${Math.round(x)},${Math.round(y)}` };
    }),
  );
  return new Map(bodies.map(({ id }, at) => [id, names[at]]));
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
