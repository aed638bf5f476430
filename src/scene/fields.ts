// The small schemas that the others are made of.
import * as z from 'zod/mini';
import { copyJson, findNonJson, type Json } from '../encoding/plain-data.js';

/** Pixels. Far beyond any level, and small enough for planck's arithmetic to stay sound. */
export const MAX_COORDINATE = 10_000_000;

export { MAX_CELLS } from './sizes.js';

export function between(least: number, most: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(least), z.lte(most));
}

export function wholeBetween(least: number, most: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(least), z.lte(most));
}

export function setting(
  initial: number,
  least: number,
  most: number,
): z.ZodMiniDefault<z.ZodMiniNumber<number>> {
  return z._default(between(least, most), initial);
}

export function flag(initial = false): z.ZodMiniDefault<z.ZodMiniBoolean<boolean>> {
  return z._default(z.boolean(), initial);
}

export function listOf<T extends z.ZodMiniType>(item: T, most: number): z.ZodMiniArray<T> {
  return z.array(item).check(z.maxLength(most));
}

export const coordinate = between(-MAX_COORDINATE, MAX_COORDINATE);
export const extent = between(0.01, MAX_COORDINATE);
export const point = z.strictObject({ x: coordinate, y: coordinate });
export const rect = z.strictObject({ x: coordinate, y: coordinate, width: extent, height: extent });
export const id = wholeBetween(1, 1e9);
export const label = z.string().check(z.maxLength(200));
export const color = z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour such as "#ff8800"'));
/** Names or tags. */
export const words = listOf(label.check(z.minLength(1)), 100);

const json = z.unknown().check(
  z.refine((value) => !findNonJson(value), { error: 'must be plain JSON', abort: true }),
  z.overwrite(copyJson),
);
/** The user's own. */
export const data = z.record(z.string(), json as z.ZodMiniType<Json, Json>);
/** Never an address: a scene must not make the page fetch anything. */
export const imageData = z
  .string()
  .check(z.regex(/^data:image\/[\w+]+;base64,/, 'must be a data URL of an image'));
