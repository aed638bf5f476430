// Saves objects field by field, without knowing their kind. It serves the few: the world and its joints.
import type { Ledger } from './ledger.js';

type Fields = Record<string, unknown>;

/** What engines spend on a number that is not a small whole one, outside a typed array. */
const BOXED_BYTES = 16;

/** A vector is changed in place. Bodies and joints are list members, and never vectors. */
function isVector(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && 'x' in value && !('m_next' in value);
}

/** Keeps the values of the fields, and the contents of those that are vectors. */
export function saveFields(ledger: Ledger, target: object, keys = Object.keys(target)): void {
  ledger.write(keys.length);
  for (const key of keys) {
    const value = (target as Fields)[key];
    ledger.write(key);
    ledger.write(value);
    if (typeof value === 'number' && !Number.isInteger(value)) ledger.hold(BOXED_BYTES);
    else if (isVector(value)) saveFields(ledger, value);
  }
}

export function restoreFields(ledger: Ledger, target: object): void {
  const fields = target as Fields;
  for (let left = ledger.read<number>(); left > 0; left--) {
    const key = ledger.read<string>();
    const value = ledger.read();
    // A joint may share a vector with its caller, who may have frozen it.
    if (!Object.is(fields[key], value)) fields[key] = value;
    if (isVector(value)) restoreFields(ledger, value);
  }
}
