export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** It also ends the search in data that holds itself. */
const MAX_DEPTH = 100;

/** A deep copy of plain data. For the small records that are copied in every tick, `structuredClone` is far slower. */
export function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key]);
  return copy;
}

/** A field that is undefined names nothing, and would hide another's value when spread over it. */
export function withoutUndefined<T extends object>(fields: T | undefined): Partial<T> {
  return Object.fromEntries(
    Object.entries(fields ?? {}).filter(([, value]) => value !== undefined),
  ) as Partial<T>;
}

/** Whether two pieces of plain data are equal, with their fields in the same order. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, at) => isSameJson(item, b[at]))
    );
  const [names, others] = [Object.keys(a), Object.keys(b)] as (keyof typeof a)[][];
  return (
    names.length === others.length &&
    names.every((name, at) => name === others[at] && isSameJson(a[name], b[name]))
  );
}

function describe(value: unknown): string {
  if (typeof value === 'number' || value === undefined) return String(value);
  return `a ${typeof value === 'object' ? (value?.constructor?.name ?? 'class') : typeof value}`;
}

/** The first thing that JSON cannot hold, as `.list[2] is NaN`. A field may be undefined, since JSON leaves it out. */
export function findNonJson(value: unknown, depth = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value !== 'object') return Number.isFinite(value) ? undefined : ` is ${describe(value)}`;
  if (depth > MAX_DEPTH) return ` holds itself, or is nested more than ${MAX_DEPTH} deep`;
  const isList = Array.isArray(value);
  // A plain object's prototype has none of its own, also if it comes from another frame.
  if (!isList && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype))
    return ` is ${describe(value)}`;
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    const fault = isList || item !== undefined ? findNonJson(item, depth + 1) : undefined;
    if (fault) return fault.startsWith(' holds') ? fault : `${isList ? `[${key}]` : `.${key}`}${fault}`;
  }
  return undefined;
}
