// The classes and layers whose names or properties suggest an act.
import { layerKeys } from '../../scene/map-choices.js';
import type { MapObject, MapTile } from '../../scene/map.js';
import { propertiesOf } from '../properties.js';
import { actingProperty, classKeyOf } from './class-key.js';
import type { Guesses } from './guess.js';
import { cellThings, isOnlyArt, tileCounts } from './things.js';
import { layerSenses, meaningOf, type Sense, senseOf } from './words.js';

/** A class or a layer, with its objects or cells. */
export type Group = {
  of: 'layer' | 'class';
  name: string;
  sense: Sense;
  reason: string;
  members: MapObject[];
};

const ACTING: (Sense | undefined)[] = [
  'pickup',
  'hazard',
  'goal',
  'checkpoint',
  'key',
  'door',
  'portal',
  'ladder',
  'spring',
  'moving',
];
/** A layer of items with more kinds of tile than this is furniture. */
const MOST_PICKUP_KINDS = 8;

function statesItsAct(object: MapObject): boolean {
  const properties = propertiesOf(object);
  return properties.has('acts') || (properties.has('bodytype') && properties.has('path'));
}

export function classGroups({ map, things }: Guesses): Group[] {
  const groups = new Map<string, Group>();
  const suggests = (item: MapTile | MapObject): boolean =>
    ACTING.includes(senseOf(item)) || !!actingProperty(item);
  const cells = map.layers.flatMap((layer) =>
    layer.type === 'tiles' && !isOnlyArt(layer) ? cellThings(map, layer, suggests) : [],
  );
  for (const { object, layer } of [...things, ...cells]) {
    const name = classKeyOf(object);
    if (!name || object.guessed === 'marker' || object.form === 'text' || !suggests(object)) continue;
    if (statesItsAct(object) || layerSenses(layer).includes('back')) continue;
    const property = actingProperty(object);
    // The choice goes to the whole class, so the class itself must suggest it.
    const named = meaningOf(name).sense;
    const sense = ACTING.includes(named) ? named : meaningOf(property).sense;
    if (!sense) continue;
    const reason =
      sense === named && name !== property
        ? `its ${object.class ? 'class' : 'name'}`
        : `its property ${property}`;
    if (!groups.has(name)) groups.set(name, { of: 'class', name, sense, reason, members: [] });
    groups.get(name)?.members.push(object);
  }
  return [...groups.values()];
}

export function layerGroups({ map }: Guesses): Group[] {
  return layerKeys(map.layers).flatMap((name, at): Group[] => {
    const layer = map.layers[at];
    if (layer.type === 'image' || isOnlyArt(layer) || layerSenses(layer).includes('back')) return [];
    const items = layer.type === 'tiles' ? [...tileCounts(map, layer).keys()] : layer.objects;
    const property =
      actingProperty(layer) ??
      (items.length && items.every(actingProperty) ? actingProperty(items[0]) : undefined);
    const sense = property ? meaningOf(property).sense : layerSenses(layer).at(0);
    if (!sense || !ACTING.includes(sense) || !items.length) return [];
    const isFurniture = sense === 'pickup' && items.length > MOST_PICKUP_KINDS;
    if (layer.type === 'tiles' && (sense === 'moving' || isFurniture)) return [];
    const isOwn = (item: MapTile | MapObject): boolean => ACTING.includes(meaningOf(classKeyOf(item)).sense);
    const isStranger = (item: MapTile | MapObject): boolean =>
      item.guessed === 'marker' || senseOf(item) === 'other';
    if (items.every(isOwn) || (sense !== 'moving' && items.some(isStranger))) return [];
    const members =
      layer.type === 'tiles' ? cellThings(map, layer, () => true).map(({ object }) => object) : layer.objects;
    const reason = property ? `the property ${property}` : 'the layer’s name';
    return [{ of: 'layer', name, sense, reason, members }];
  });
}
