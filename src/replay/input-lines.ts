// Inputs as JSON lines. Apart from their packing, so that recording a run does not load a compressor.
import type { Input } from '../rules/input.js';

/** Bytes of JSON. An hour of busy play takes about 10 MB. */
export const MAX_UNPACKED = 64 * 1024 * 1024;

export type Fields = Record<string, unknown>;

/** Each field of each player stands alone, as "2.aim", so that a line holds no more than changed. `players` is their number. */
function flattened(input: Fields): Fields {
  if (!Array.isArray(input.players)) return input;
  const flat: Fields = { ...input, players: input.players.length };
  input.players.forEach((player: Fields | null, slot) => {
    for (const key in player) flat[`${slot}.${key}`] = player[key];
  });
  return flat;
}

function changeBetween(before: Fields, after: Fields): Fields {
  const keys = Object.keys({ ...before, ...after });
  return Object.fromEntries(
    keys
      .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
      .map((key) => [key, after[key] ?? null]),
  );
}

export function lineOf(before: Input | undefined, input: Input): string {
  return JSON.stringify(before === input ? {} : changeBetween(flattened(before ?? {}), flattened(input)));
}

/** Bytes that an input adds to the unpacked data. */
export function sizeOfLine(before: Input | undefined, input: Input): number {
  return before === input ? '{}\n'.length : new TextEncoder().encode(lineOf(before, input)).length + 1;
}

export function unpackedSizeOf(inputs: Input[]): number {
  return inputs.reduce((sum, input, tick) => sum + sizeOfLine(inputs[tick - 1], input), 0);
}
