// How a picture is cut into frames and clips. Sizes are in the picture's own pixels.
import * as z from 'zod/mini';
import { between, label, listOf, point, wholeBetween } from './fields.js';

/** Pixels along a side. Few graphics cards hold a larger texture. */
export const LARGEST_SHEET = 8192;
export const MAX_FRAMES = 10_000;

const offset = wholeBetween(0, LARGEST_SHEET);
const size = { width: wholeBetween(1, LARGEST_SHEET), height: wholeBetween(1, LARGEST_SHEET) };
const area = { x: offset, y: offset, ...size };

const frameSchema = z.strictObject({
  ...area,
  /** It is stored a quarter turn clockwise. `width` and `height` are those before the turn. */
  rotated: z.optional(z.boolean()),
  /** For a frame whose clear margins were cut off: its place within its full size, and that size. */
  trim: z.optional(z.strictObject(area)),
  /** Seconds. */
  duration: z.optional(between(0.001, 3600)),
});

const clipSchema = z.strictObject({
  /** Counted from 0. */
  frames: listOf(wholeBetween(0, MAX_FRAMES), MAX_FRAMES).check(z.minLength(1)),
  /** In place of the frames' durations. */
  fps: z.optional(between(0.01, 1000)),
  loop: z.optional(z.boolean()),
});

export const sheetSchema = z.strictObject({
  /** A grid, which is counted row by row. A sheet has either this or `frames`. */
  frame: z.optional(z.strictObject({ ...size, margin: z.optional(offset), spacing: z.optional(offset) })),
  frames: z.optional(listOf(frameSchema, MAX_FRAMES).check(z.minLength(1))),
  clips: z.optional(z.record(label, clipSchema)),
  /** World pixels for each of the picture's. */
  scale: z.optional(between(0.001, 1000)),
  /** The point of a frame that lies at a character's feet, or at a prop's centre. */
  anchor: z.optional(point),
});

export type SpriteSheet = z.output<typeof sheetSchema>;
export type SheetFrame = z.output<typeof frameSchema>;
export type SheetClip = z.output<typeof clipSchema>;
