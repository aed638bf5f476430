// What tunes each act. The rules and the inspector both go by this.
import type { Json } from '../encoding/plain-data.js';
import { DataError, type Path } from '../error.js';
import type { Act } from './body.js';
import { type Settings, unitOf } from './settings.js';

type Tuned = { acts?: Act; data?: Record<string, Json> };
type NumberField = 'value' | 'damage' | 'speed' | 'strength';
type WordField = 'by' | 'key';

/** The fields of `data` that each act reads. */
export const ACT_FIELDS: Record<Act, readonly (NumberField | WordField)[]> = {
  pickup: ['value'],
  hazard: ['damage'],
  checkpoint: [],
  goal: ['by'],
  key: ['key'],
  door: ['key'],
  ladder: [],
  spring: ['speed'],
  breakable: ['strength', 'value'],
  target: ['strength', 'value'],
};

/** Far beyond any use, and small enough for sums to stay finite. */
const LARGEST = 1e9;

function defaultsOf(settings: Settings): Record<NumberField, number> {
  const unit = unitOf(settings);
  // All the health that anything can have; px/s; and kg px/s, which a 40 px crate takes from a fall of about 100 px.
  return { value: 1, damage: 1e6, speed: 1300 * unit, strength: 1000 * unit };
}

/** The names of an act's data, and the words that pair keys with doors, ignore letter case and spaces around them. */
export function normalWord(word: string): string {
  return word.trim().toLowerCase();
}

/** The name under which `data` holds a field. The exact spelling wins. */
export function dataNameOf({ data = {} }: Tuned, field: string): string {
  return field in data ? field : (Object.keys(data).find((name) => normalWord(name) === field) ?? field);
}

function leastOf(field: NumberField): number {
  return field === 'value' ? -LARGEST : 0;
}

function isInRange(value: Json | undefined, field: NumberField): value is number {
  return typeof value === 'number' && value >= leastOf(field) && value <= LARGEST;
}

export function numberOf(body: Tuned, field: NumberField, settings: Settings): number {
  const value = body.data?.[dataNameOf(body, field)];
  return isInRange(value, field) ? value : defaultsOf(settings)[field];
}

/** In lower case, and empty if it is left out. */
export function wordOf(body: Tuned, field: WordField): string {
  const value = body.data?.[dataNameOf(body, field)];
  return typeof value === 'string' || typeof value === 'number' ? normalWord(String(value)) : '';
}

/** A wrong type would otherwise pass for the default. Stored scenes may hold anything under another spelling. */
export function checkActData({ acts, data = {} }: Tuned, path: Path): void {
  for (const field of acts ? ACT_FIELDS[acts] : []) {
    const value = data[field];
    const refuse = (wanted: string): DataError =>
      new DataError(
        [...path, field],
        `for a ${acts} it must be ${wanted}, not ${JSON.stringify(value).slice(0, 40)}`,
      );
    if (value === undefined) continue;
    if (field === 'by' || field === 'key') {
      if (typeof value !== 'string' && typeof value !== 'number') throw refuse('text or a number');
      continue;
    }
    if (!isInRange(value, field)) throw refuse(`a number from ${leastOf(field)} to ${LARGEST}`);
  }
}
