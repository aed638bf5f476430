// Plain data as compressed MessagePack, exactly: with the sign of a zero, undefined fields, and objects that are held twice.
import { encode, ExtData } from '@msgpack/msgpack';
import { zlibSync } from 'fflate';
import { FlingboxError } from '../error.js';
import { inflate } from './inflate.js';
import { decodeWarily, MAX_DEPTH } from './message-pack.js';

/** MessagePack's extension types. `again` holds the number of an earlier list or object, counted in the order of their starts. */
const Extension = { negativeZero: 0, undefined: 1, again: 2 } as const;
const NOTHING = new Uint8Array();

function mapParts(value: object, work: (part: unknown) => unknown): object {
  return Array.isArray(value)
    ? value.map(work)
    : Object.fromEntries(Object.entries(value).map(([name, part]) => [name, work(part)]));
}

export function pack(data: unknown): Uint8Array {
  const numbers = new Map<object, number>();
  function flatten(value: unknown): unknown {
    if (Object.is(value, -0)) return new ExtData(Extension.negativeZero, NOTHING);
    if (value === undefined) return new ExtData(Extension.undefined, NOTHING);
    if (typeof value !== 'object' || !value) return value;
    if (numbers.has(value)) return new ExtData(Extension.again, encode(numbers.get(value)));
    numbers.set(value, numbers.size);
    return mapParts(value, flatten);
  }
  return zlibSync(encode(flatten(data), { maxDepth: MAX_DEPTH }));
}

function decoded(bytes: Uint8Array): unknown {
  try {
    return decodeWarily(bytes, { maxArrayLength: 4_000_000 });
  } catch {
    throw new FlingboxError('the data is damaged');
  }
}

/** For bytes from anyone. They may unpack to `limit` bytes and values, and every number is finite. Errors give only the cause. */
export function unpack(bytes: Uint8Array, limit: number): unknown {
  const made: ({ value: object; size: number } | undefined)[] = [];
  let size = 0;
  function build(value: unknown, depth: number): unknown {
    // What is held twice counts twice, since whoever walks the data meets it twice.
    if (++size > limit || depth > MAX_DEPTH)
      throw new FlingboxError('the data is too large, or nested too deep');
    if (typeof value === 'number' && !Number.isFinite(value))
      throw new FlingboxError(`the data holds ${value}`);
    if (typeof value !== 'object' || !value) return value;
    if (value instanceof ExtData) {
      if (value.type === Extension.negativeZero) return -0;
      if (value.type === Extension.undefined) return undefined;
      const number = decoded(value.data as Uint8Array);
      const earlier = typeof number === 'number' ? made[number] : undefined;
      if (!earlier) throw new FlingboxError('the data is damaged');
      size += earlier.size;
      return earlier.value;
    }
    // eslint-disable-next-line no-restricted-globals -- It refuses MessagePack's dates, and reads no clock.
    if (value instanceof Uint8Array || value instanceof Date) throw new FlingboxError('the data is damaged');
    const [number, start] = [made.push(undefined) - 1, size];
    const whole = mapParts(value, (part) => build(part, depth + 1));
    made[number] = { value: whole, size: size - start };
    return whole;
  }
  const data = build(decoded(inflate(bytes, limit)), 0);
  if (size > limit) throw new FlingboxError('the data is too large, or nested too deep');
  return data;
}
