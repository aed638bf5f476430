// The form in which the lab's outlines are stored.
import * as z from 'zod/mini';
import { MAX_CORNERS } from '../../geometry/validity.js';
import { attempt } from '../../dom/attempt.js';
import type { Pair } from './outline.js';
import { PRESETS } from './presets.js';

/** `savedAt` is in milliseconds since 1970, or 0 if it is not known. */
export type StoredPair = { pair: Pair; savedAt: number };

const HEADER = { format: 'flingbox-outlines', version: 1 } as const;

const outlineSchema = z.object({
  points: z.array(z.object({ x: z.number(), y: z.number() })).check(z.minLength(3), z.maxLength(MAX_CORNERS)),
  angle: z.number(),
});
const storedSchema = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  pair: z.tuple([outlineSchema, outlineSchema]),
  savedAt: z.optional(z.number()),
});

export function writeOutlines(pair: Pair, savedAt?: number): string {
  return JSON.stringify({ ...HEADER, pair, savedAt });
}

export function isSamePair(a: Pair, b: Pair): boolean {
  const numbersOf = (pair: Pair): string =>
    JSON.stringify(pair.map(({ points, angle }) => [angle, points.map(({ x, y }) => [x, y])]));
  return numbersOf(a) === numbersOf(b);
}

/** Undefined for anything that the lab could not show. A preset comes back as that preset. */
export function readOutlines(text: string): StoredPair | undefined {
  const { data } = storedSchema.safeParse(attempt((): unknown => JSON.parse(text)));
  if (!data) return undefined;
  const { pair, savedAt = 0 } = data;
  return { pair: PRESETS.find((preset) => isSamePair(preset.pair, pair))?.pair ?? pair, savedAt };
}
