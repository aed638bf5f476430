import type { MapObject, SceneMap } from '../../scene/map.js';
import { truthOf } from '../properties.js';
import { meaningOf } from './words.js';

type Labelled = Pick<MapObject, 'class' | 'name' | 'data'>;

/** A true property such as `isLethal`. */
export function actingProperty({ data = {} }: Pick<Labelled, 'data'>): string | undefined {
  return Object.keys(data).find((name) => {
    const { sense, exact } = meaningOf(name);
    return exact && ['hazard', 'ladder', 'pickup'].includes(sense ?? '') && truthOf(data[name]);
  });
}

/** What a tile or an object goes by among the choices for classes. It is empty if nothing tells it apart. */
export function classKeyOf(item: Labelled): string {
  return item.class || item.name || (actingProperty(item) ?? '');
}

/** How many objects each class has, by name. One that only tiles have counts none. */
export function classesOf({ layers, tiles }: SceneMap): Map<string, number> {
  const counts = new Map(tiles.map((tile) => [classKeyOf(tile), 0]));
  for (const object of layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []))) {
    const name = classKeyOf(object);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  counts.delete('');
  return new Map([...counts].sort(([a], [b]) => a.localeCompare(b)));
}
