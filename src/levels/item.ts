import { FlingboxError } from '../error.js';
import { truthOf } from './properties.js';
import { MAX_COORDINATE } from '../scene/fields.js';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** One part of a Tiled or LDtk file, in the shape of its JSON format. It knows its place, for messages. */
export class Item {
  constructor(
    readonly fields: Fields,
    readonly file: string,
    readonly place = '',
  ) {}

  refuse(cause: string): FlingboxError {
    return new FlingboxError(`${this.file}${this.place}: ${cause}`);
  }

  has(key: string): boolean {
    return this.fields[key] !== undefined && this.fields[key] !== null;
  }

  /** With no fallback it is required. */
  number(key: string, fallback?: number, limit = MAX_COORDINATE): number {
    const value = this.fields[key] ?? fallback;
    if (value === undefined) throw this.refuse(`${key} is missing`);
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    if (typeof number === 'number' && Math.abs(number) <= limit) return number;
    throw this.refuse(`${key} must be a number within ±${limit}, not ${JSON.stringify(value).slice(0, 40)}`);
  }

  count(key: string, least: number, fallback?: number, limit?: number): number {
    const number = this.number(key, fallback, limit);
    if (Number.isInteger(number) && number >= least) return number;
    throw this.refuse(`${key} must be a whole number of ${least} or more, not ${number}`);
  }

  text(key: string): string {
    const value = this.fields[key];
    return typeof value === 'string' ? value : '';
  }

  flag(key: string, fallback = false): boolean {
    return truthOf(this.fields[key]) ?? fallback;
  }

  child(key: string): Item | undefined {
    const value = this.fields[key];
    return isFields(value) ? new Item(value, this.file, this.place) : undefined;
  }

  /** `noun` names each one in messages. */
  list(key: string, noun: string): Item[] {
    const list = this.fields[key] ?? [];
    if (!Array.isArray(list)) throw this.refuse(`${key} must be a list`);
    return list.map((fields: unknown, at) => {
      if (!isFields(fields)) throw this.refuse(`${noun} ${at + 1} must be an object`);
      // The last two are LDtk's.
      const name = fields.name ?? fields.identifier ?? fields.__identifier;
      const { id } = fields;
      const title =
        typeof name === 'string' && name
          ? JSON.stringify(name.slice(0, 60))
          : typeof id === 'number' || typeof id === 'string'
            ? id
            : at + 1;
      return new Item(fields, this.file, `${this.place}, ${noun} ${title}`);
    });
  }
}
