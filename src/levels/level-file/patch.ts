// Differences between records, in the manner of JSON Merge Patch: a field is replaced, and null removes it.
import type { Json } from '../../encoding/plain-data.js';

export type Patch = Record<string, Json>;

/** Their fields only make sense together. */
const KEPT_WHOLE = ['shape', 'path', 'picture'];

export function isRecord(value: unknown): value is Patch {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The user's own values, inside `data`, are kept whole too, since they may hold nulls. */
export function isMerged(key: string, parent: string): boolean {
  return parent !== 'data' && !KEPT_WHOLE.includes(key);
}

/** Whether it is missing, or a list or a record with nothing in it. */
export function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return !value.length;
  return isRecord(value)
    ? Object.values<unknown>(value).every((one) => one === undefined)
    : value === undefined;
}

export function withoutEmpty<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as Fields;
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isEqual(item, b[at]));
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
}

export function patchBetween(before: object, after: object, parent = ''): Patch {
  const olds = new Map<string, unknown>(Object.entries(before));
  const news = new Map<string, unknown>(Object.entries(after));
  const patch = new Map<string, Json>();
  for (const key of new Set([...olds.keys(), ...news.keys()])) {
    const old = olds.get(key);
    const value = news.get(key);
    if (isEqual(old, value)) continue;
    const isNested = isRecord(old) && isRecord(value) && isMerged(key, parent);
    patch.set(key, isNested ? patchBetween(old, value, key) : ((value ?? null) as Json));
  }
  return Object.fromEntries(patch);
}

/** The fields of a patch that `after` still has, even where it would have them without the patch. */
export function stillTrue(patch: Patch, after: object): Patch {
  const fields = new Map<string, unknown>(Object.entries(after));
  return Object.fromEntries(
    Object.entries(patch).flatMap(([key, value]): [string, Json][] => {
      const now = fields.get(key);
      if (!isRecord(value) || !isRecord(now)) return isEqual(value, now ?? null) ? [[key, value]] : [];
      const inner = stillTrue(value, now);
      return isEmpty(inner) ? [] : [[key, inner]];
    }),
  );
}

/** One patch that does what both do. */
export function joinPatches(first: Patch, second: Patch): Patch {
  const joined = Object.entries(second).map(([key, value]): [string, Json] => {
    const old = first[key];
    return [key, isRecord(old) && isRecord(value) ? joinPatches(old, value) : value];
  });
  return { ...first, ...Object.fromEntries(joined) };
}

export function withPatch(before: object, patch: Patch, parent = ''): Record<string, unknown> {
  const fields = new Map<string, unknown>(Object.entries(before));
  for (const [key, value] of Object.entries(patch)) {
    const old = fields.get(key);
    if (value === null) fields.delete(key);
    else if (isRecord(old) && isRecord(value) && isMerged(key, parent))
      fields.set(key, withPatch(old, value, key));
    else fields.set(key, value);
  }
  return Object.fromEntries(fields);
}
