// LDtk's small values: lists of numbers, colours, and the fields of entities and levels.
import type { Json } from '../../encoding/plain-data.js';
import type { Point } from '../../math/point.js';
import { MAX_COORDINATE } from '../../scene/fields.js';
import type { MapTile } from '../../scene/map.js';
import { isOneWay, propertiesOf, solidMark } from '../properties.js';
import { isFields, type Item } from '../item.js';

type Data = Record<string, Json>;

/** With no fallback it is required. */
export function numbersOf(item: Item, key: string, count: number, fallback?: number[]): number[] {
  const list = item.fields[key] ?? fallback;
  const isNumber = (one: unknown): one is number =>
    typeof one === 'number' && Math.abs(one) <= MAX_COORDINATE;
  if (Array.isArray(list) && list.length === count && list.every(isNumber)) return list;
  throw item.refuse(`${key} must be a list of ${count} numbers within ±${MAX_COORDINATE}`);
}

export function colorIn(item: Item | undefined, key: string): string | undefined {
  return /^#[0-9a-f]{6}$/i.exec(item?.text(key) ?? '')?.[0];
}

export function shareIn(item: Item | undefined, key: string, fallback: number): number {
  return Math.min(Math.max(item?.number(key, fallback) ?? fallback, 0), 1);
}

export function wordsIn(item: Item | undefined, key: string): string[] {
  const list = item?.fields[key];
  return Array.isArray(list)
    ? list.flatMap((word) => (typeof word === 'string' && word ? word.slice(0, 200) : []))
    : [];
}

/** Where a point field's cell, or the entity that a reference names, is in the world. */
export type Places = { cell: (cx: number, cy: number) => Point; entity: (iid: string) => Point | undefined };

/** Points and references gain `x` and `y`, because a cell of one level says little in a world of several. */
function placed(value: unknown, places: Places): Json {
  if (Array.isArray(value)) return value.map((one) => placed(one, places));
  if (!isFields(value)) return (value ?? null) as Json;
  const { cx, cy, entityIid } = value;
  if (typeof cx === 'number' && typeof cy === 'number') return { cx, cy, ...places.cell(cx, cy) };
  return { ...(value as Data), ...(typeof entityIid === 'string' && places.entity(entityIid)) };
}

export function dataOf(holder: Item, places: Places): Data | undefined {
  const pairs = holder
    .list('fieldInstances', 'field')
    .map((field): [string, Json] => [field.text('__identifier'), placed(field.fields.__value, places)]);
  return pairs.length ? Object.fromEntries(pairs) : undefined;
}

/** What a thing's own class and properties say. */
export function solidityOf(thing: Pick<MapTile, 'class' | 'data'>): Pick<MapTile, 'solid' | 'type'> {
  const properties = propertiesOf(thing);
  return {
    solid: solidMark(properties),
    type: isOneWay(thing.class ?? '', properties) ? 'platform' : undefined,
  };
}
