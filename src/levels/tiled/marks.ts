// Tiled has no notion of solid, players or enemies. These are the habits by which games say it.
import { type Item, type Properties, truthOf } from './item.js';

const SOLID_PROPERTIES = ['collides', 'collide', 'collidable', 'solid'];

export type Role = 'player' | 'start' | 'enemy' | 'tree';
/** In order of precedence: an "enemy spawn" is an enemy. */
const ROLE_WORDS: [Role, string[]][] = [
  ['enemy', ['enemy']],
  ['player', ['player', 'hero']],
  ['start', ['spawn', 'start', 'spawnpoint']],
  ['tree', ['tree']],
];

export function propertyText(properties: Properties, name: string): string {
  const value = properties.get(name);
  return typeof value === 'string' ? value.trim().toLowerCase() : '';
}

/** An explicit false wins. */
export function solidMark(properties: Properties): boolean | undefined {
  const marks = SOLID_PROPERTIES.map((name) => truthOf(properties.get(name)));
  if (marks.includes(false)) return false;
  return marks.includes(true) || propertyText(properties, 'bodytype') === 'static' || undefined;
}

export function isOneWay(className: string, properties: Properties): boolean {
  return (
    className.toLowerCase() === 'platform' ||
    !!truthOf(properties.get('oneway')) ||
    propertyText(properties, 'collideonly') === 'down'
  );
}

/** Tiled 1.9 called it `class`, and every other version `type`. */
export function classOf(item: Item): string {
  return item.text('class') || item.text('type');
}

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
