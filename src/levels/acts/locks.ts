// Which key opens which door, where the map does not say so with a `key` property on both.
import { wordOf } from '../../scene/act-data.js';
import type { SceneProp } from '../../scene/body.js';
import type { MapObject } from '../../scene/map.js';
import { propertiesOf } from '../properties.js';

type Locking = { prop: Pick<SceneProp, 'acts' | 'data'>; object: MapObject };

/** Properties that tell one key or door from another. */
const TELLING = /colou?r|key|lock|require|need|open|door|^id$/;
/** Those of them that may hold the id of a Tiled object. */
const LINKING = /open|unlock|door/;
const PLAIN_WORDS = ['key', 'keys', 'door', 'doors', 'gate', 'lock', 'locked', 'true', 'false'];

/** What an LDtk field refers to. */
function referencesIn(value: unknown): string[] {
  return [value].flat().flatMap((one) => (one as { entityIid?: string } | null)?.entityIid ?? []);
}

/** What could pair it off: "red" of "RedKey", a telling property, its own id, or an id that it refers to. */
function signsOf(object: MapObject): string[] {
  const values = [...propertiesOf(object)].flatMap(([name, value]) => {
    if (typeof value === 'object') return referencesIn(value).map((id) => `#${id}`);
    if (!TELLING.test(name)) return [];
    return typeof value === 'number' && LINKING.test(name)
      ? [`${value}`, `#${value}`]
      : [`${value as string}`];
  });
  if (object.key) values.push(`#${object.key}`);
  const wordsIn = (text: string): string[] =>
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? [];
  const words = [
    ...values.map((value) => value.toLowerCase()),
    ...wordsIn(`${object.name ?? ''} ${object.class ?? ''}`),
  ];
  return words.filter((word) => word && !PLAIN_WORDS.includes(word));
}

function setWord({ prop }: Locking, key: string): void {
  if (key !== wordOf(prop, 'key')) prop.data = { ...prop.data, key };
}

/** By sign, those that have it. */
function bySign(all: Locking[]): Map<string, Locking[]> {
  const groups = new Map<string, Locking[]>();
  for (const one of all) {
    for (const sign of new Set(signsOf(one.object))) {
      if (!groups.has(sign)) groups.set(sign, []);
      groups.get(sign)?.push(one);
    }
  }
  return groups;
}

/** Gives keys and doors the `key` that pairs them. Returns how many doors no key opens. */
export function pairLocks(all: Locking[]): number {
  const keys = all.filter(({ prop }) => prop.acts === 'key');
  const doors = all.filter(({ prop }) => prop.acts === 'door');
  const isOpen = ({ prop }: Locking): boolean => !wordOf(prop, 'key');
  const wanted = new Set(doors.map(({ prop }) => wordOf(prop, 'key')));
  // A door's `key` may name the key's object, by the editor's id or by its name.
  for (const key of keys.filter(isOpen)) {
    const { key: id, name, class: className } = key.object;
    setWord(key, [id, name, className].find((word) => word && wanted.has(word)) ?? '');
  }
  const doorsBySign = bySign(doors);
  // The rarest sign first: "red" says more than the "big" that all of them have.
  for (const [sign, signed] of [...bySign(keys)].sort((a, b) => a[1].length - b[1].length)) {
    const pair = [...signed, ...(doorsBySign.get(sign) ?? [])];
    if (pair.length === signed.length) continue;
    const word = pair.map(({ prop }) => wordOf(prop, 'key')).find((one) => one.toLowerCase() === sign);
    for (const one of pair.filter(isOpen)) setWord(one, word ?? sign);
  }
  const held = new Set(keys.map(({ prop }) => wordOf(prop, 'key')));
  // With keys of only one sort, a door that asks for none in particular means those.
  if (held.size === 1) for (const door of doors.filter(isOpen)) setWord(door, [...held][0]);
  return doors.filter(({ prop }) => !held.has(wordOf(prop, 'key'))).length;
}
