// Differences between records, in the manner of JSON Merge Patch: a field is replaced, and null removes it.
import type { Json } from '../../encoding/plain-data.js';

export type Patch = Record<string, Json>;

/** Their fields only make sense together. */
const KEPT_WHOLE = ['shape', 'path', 'picture', 'bounds'];

function isRecord(value: unknown): value is Patch {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The user's own values, inside `data`, are kept whole too, since they may hold nulls. */
function isMerged(key: string, parent: string): boolean {
  return parent !== 'data' && !KEPT_WHOLE.includes(key);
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
