// Which key opens which door, where the map does not say so with a `key` property on both.
import { normalWord, wordOf } from '../../scene/act-data.js';
import type { SceneProp } from '../../scene/body.js';
import type { MapObject } from '../../scene/map.js';
import { propertiesOf } from '../properties.js';

type Locking = { prop: Pick<SceneProp, 'acts' | 'data'>; object: MapObject };

/** Properties that tell one key or door from another. */
const TELLING = /colou?r|key|lock|require|need|open|door|^id$/;
/** Those of them that may hold the id of a Tiled object. */
const LINKING = /open|unlock|door/;
const PLAIN_WORDS = ['key', 'keys', 'door', 'doors', 'gate', 'switch', 'lock', 'locked', 'true', 'false'];

/** The editor's ids that a property refers to. In Tiled they are numbers, and `referred` tells them from other numbers. */
function referencesIn(name: string, value: unknown, referred: Set<string>): string[] {
  return [value].flat().flatMap((one) => {
    if (typeof one === 'number') return LINKING.test(name) || referred.has(`${one}`) ? `${one}` : [];
    return (one as { entityIid?: string } | null)?.entityIid ?? [];
  });
}

/** What could pair it off: "red" of "RedKey", a telling property, its own id, or an id that it refers to. */
function signsOf(object: MapObject, referred: Set<string>): string[] {
  const values = [...propertiesOf(object)].flatMap(([name, value]) => [
    ...(typeof value !== 'object' && TELLING.test(name) ? [`${value as string}`] : []),
    ...referencesIn(name, value, referred).map((id) => `#${id}`),
  ]);
  if (object.key) values.push(`#${object.key}`);
  const wordsIn = (text: string): string[] =>
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? [];
  const words = [...values.map(normalWord), ...wordsIn(`${object.name ?? ''} ${object.class ?? ''}`)];
  return words.filter((word) => word && !PLAIN_WORDS.includes(word));
}

function setWord({ prop }: Locking, key: string): void {
  if (key !== wordOf(prop, 'key')) prop.data = { ...prop.data, key };
}

/** By sign, those that have it. */
function bySign(all: Locking[], referred: Set<string>): Map<string, Locking[]> {
  const groups = new Map<string, Locking[]>();
  for (const one of all) {
    for (const sign of new Set(signsOf(one.object, referred))) {
      if (!groups.has(sign)) groups.set(sign, []);
      groups.get(sign)?.push(one);
    }
  }
  return groups;
}

/** Gives keys and doors the `key` that pairs them. A switch counts as a key. */
export function pairLocks(all: Locking[]): void {
  const keys = all.filter(({ prop }) => prop.acts === 'key' || prop.acts === 'switch');
  const doors = all.filter(({ prop }) => prop.acts === 'door');
  const isOpen = ({ prop }: Locking): boolean => !wordOf(prop, 'key');
  const wanted = new Set(doors.map(({ prop }) => wordOf(prop, 'key')));
  // A door's `key` may name the key's object, by the editor's id or by its name.
  const namesOf = ({ object }: Locking): string[] =>
    [object.key, object.name, object.class].flatMap((word) => normalWord(word ?? '') || []);
  for (const key of keys.filter(isOpen)) setWord(key, namesOf(key).find((word) => wanted.has(word)) ?? '');
  // If that key has a word of its own, the door takes it. A word that some key holds keeps its meaning.
  const words = new Map([
    ...keys.flatMap((key) => namesOf(key).map((name) => [name, wordOf(key.prop, 'key')] as const)),
    ...keys.map(({ prop }) => [wordOf(prop, 'key'), wordOf(prop, 'key')] as const),
  ]);
  for (const door of doors) setWord(door, words.get(wordOf(door.prop, 'key')) || wordOf(door.prop, 'key'));
  const referred = new Set(
    all.flatMap(({ object: { key, tags } }) => (key && tags?.includes(key) ? key : [])),
  );
  const doorsBySign = bySign(doors, referred);
  // The rarest sign first: "red" says more than the "big" that all of them have.
  for (const [sign, signed] of [...bySign(keys, referred)].sort((a, b) => a[1].length - b[1].length)) {
    const pair = [...signed, ...(doorsBySign.get(sign) ?? [])];
    if (pair.length === signed.length) continue;
    for (const one of pair.filter(isOpen)) setWord(one, sign);
  }
  const held = new Set(keys.map(({ prop }) => wordOf(prop, 'key')));
  // With keys of only one sort, a door that asks for none in particular means those.
  if (held.size === 1) for (const door of doors.filter(isOpen)) setWord(door, [...held][0]);
}
