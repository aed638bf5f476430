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
