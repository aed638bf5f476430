// The roles that a few plain words give. They number a map's first bodies, so they must never change:
// recordings and programs name bodies by id.
import type { MapLayer, MapObject } from '../scene/map.js';
import { propertiesOf, propertyText, solidMark } from './properties.js';

type Role = 'player' | 'start' | 'enemy' | 'tree';
/** An object, or a cell that stands for one, with its layer. */
export type Thing = { object: MapObject; layer: MapLayer };

/** In order of precedence: an "enemy spawn" is an enemy. */
const ROLE_WORDS: [Role, string[]][] = [
  ['enemy', ['enemy']],
  ['player', ['player', 'hero']],
  ['start', ['spawn', 'start', 'spawnpoint']],
  ['tree', ['tree']],
];

/** With `loosely`, one word of a longer name is enough, as in "Player spawn" or "enemy_2". */
export function roleOf(name: string, loosely: boolean): Role | undefined {
  const words: string[] =
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  if (!loosely && words.length !== 1) return undefined;
  return ROLE_WORDS.find(([, known]) => known.some((word) => words.includes(word)))?.[0];
}

/** In a layer of colliders, only an exact name gives a role: there a "start wall" is a wall. */
export function plainRoleOf({ object, layer }: Thing): Role | undefined {
  const amongColliders = solidMark(propertiesOf(layer)) || /collision|collider/i.test(layer.name);
  const loosely = layer.type === 'objects' && !amongColliders && !object.solid && !object.form;
  return roleOf(object.class ?? '', loosely) ?? roleOf(object.name ?? '', loosely);
}

export function isLoose(object: MapObject): boolean {
  return (
    propertyText(propertiesOf(object), 'bodytype') === 'dynamic' &&
    !object.point &&
    object.shape.type !== 'line'
  );
}

/** The ids that are set aside, from 2 up. One stays unused if its object turns out to be no body. */
export function reservedIds(things: Thing[]): Map<MapObject, number> {
  const roles = things.map(plainRoleOf);
  const start = roles.includes('player') ? roles.indexOf('player') : roles.indexOf('start');
  const first = things.filter(({ object }, at) => roles[at] === 'enemy' || (at !== start && isLoose(object)));
  return new Map(first.map(({ object }, at) => [object, at + 2]));
}
