// Inputs as `checksum.data`. The data is base64 of gzipped JSON lines: for each tick, the fields that
// changed, with null for one that ended.
import { gzipSync } from 'fflate';
import { FlingboxError } from '../error.js';
import { fromBase64, toBase64 } from '../encoding/base64.js';
import { inflate } from '../encoding/inflate.js';
import { checksumOf } from '../encoding/checksum.js';
import type { Input } from '../sim/input.js';

/** Bytes of JSON. An hour of busy play takes about 10 MB. */
export const MAX_UNPACKED = 64 * 1024 * 1024;

type Fields = Record<string, unknown>;

function changeBetween(before: Fields, after: Fields): Fields {
  const keys = before === after ? [] : Object.keys({ ...before, ...after });
  return Object.fromEntries(
    keys
      .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
      .map((key) => [key, after[key] ?? null]),
  );
}

function lineOf(before: Input | undefined, input: Input): string {
  return JSON.stringify(changeBetween(before ?? {}, input));
}

/** Bytes that an input adds to the unpacked data. */
export function sizeOfLine(before: Input | undefined, input: Input): number {
  return before === input ? '{}\n'.length : new TextEncoder().encode(lineOf(before, input)).length + 1;
}

export function unpackedSizeOf(inputs: Input[]): number {
  return inputs.reduce((sum, input, tick) => sum + sizeOfLine(inputs[tick - 1], input), 0);
}

export function packInputs(inputs: Input[]): string {
  const lines = inputs.map((input, tick) => lineOf(inputs[tick - 1], input));
  const data = toBase64(gzipSync(new TextEncoder().encode(lines.join('\n')), { mtime: 0 }));
  return `${checksumOf(data)}.${data}`;
}

export function unpackInputs(packed: string, ticks: number): Input[] {
  const damaged = new FlingboxError('the data is damaged or cut off');
  const [checksum, data = ''] = packed.split('.');
  const bytes = checksum === checksumOf(data) && fromBase64(data);
  if (!bytes) throw damaged;
  const json = inflate(bytes, MAX_UNPACKED);
  const lines = json.length ? new TextDecoder().decode(json).split('\n', ticks + 1) : [];
  if (lines.length !== ticks) throw new FlingboxError(`there are not ${ticks} of them, as "ticks" says`);
  let held: Fields = {};
  return lines.map((line) => {
    if (line === '{}') return held;
    try {
      return (held = Object.fromEntries(
        Object.entries({ ...held, ...(JSON.parse(line) as Fields) }).filter(([, value]) => value !== null),
      ));
    } catch {
      throw damaged;
    }
  });
}
