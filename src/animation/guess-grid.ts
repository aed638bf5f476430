// Whether a picture that came with no JSON is a grid of frames, judged by the clear lines between its figures.
import type { SpriteSheet } from '../scene/sheet.js';
import { OPAQUE, type Pixels } from './fit.js';

/** Pixels along a frame's side, and frames along the picture's. */
const SMALLEST_FRAME = 8;
const MOST_CELLS = 64;
/** Figures may touch their neighbours along this share of their length. */
const TOUCHING = 0.1;
/** Frames of one figure differ in their area, and in their sides, by less than this factor. */
const ALIKE = 4;
/** The order that most sheets have their rows in. */
const ROW_NAMES = ['idle', 'run', 'jump', 'fall'];

type IsOpaque = (along: number, across: number) => boolean;

const countTo = (length: number): number[] => Array.from({ length }, (_, at) => at);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The most equal strips that the picture parts into along one axis, with none cut through and none empty. */
function stripsOf(length: number, breadth: number, isOpaque: IsOpaque): number {
  const lines = countTo(breadth);
  const filled = countTo(length).map((along) => lines.filter((across) => isOpaque(along, across)).length);
  const crossing = (along: number): number =>
    lines.filter((across) => isOpaque(along - 1, across) && isOpaque(along, across)).length;
  const fullest = Math.max(...filled);
  for (let strips = Math.min(Math.floor(length / SMALLEST_FRAME), MOST_CELLS); strips > 1; strips--) {
    const side = length / strips;
    if (!Number.isInteger(side)) continue;
    const starts = countTo(strips).map((at) => at * side);
    const isEachUsed = starts.every((start) => sum(filled.slice(start, start + side)));
    if (isEachUsed && starts.slice(1).every((start) => crossing(start) <= TOUCHING * fullest)) return strips;
  }
  return 1;
}

/** A clip for each row of a grid, of the frames in `used`. A single column is one clip. */
export function clipsOfRows(columns: number, used: number[]): SpriteSheet['clips'] {
  const rowOf = (frame: number): number => (columns > 1 ? Math.floor(frame / columns) : 0);
  const clips: Record<string, { frames: number[] }> = {};
  for (const frame of used)
    (clips[ROW_NAMES[rowOf(frame)] ?? `row${rowOf(frame) + 1}`] ??= { frames: [] }).frames.push(frame);
  return clips;
}

/** The columns and rows that a name such as `run (32x32).png` gives, if its size divides the picture. */
function gridOfName(name: string, { width, height }: Pixels): number[] | undefined {
  const [, across, down] = /(\d{1,4})x(\d{1,4})/i.exec(name) ?? [];
  const grid = [width / Number(across), height / Number(down)];
  return grid.every((count) => Number.isInteger(count) && count <= MOST_CELLS) ? grid : undefined;
}

/** Undefined for what looks like one picture. Empty frames are in no clip. `name` is the file's. */
export function guessGrid(pixels: Pixels, name = ''): SpriteSheet | undefined {
  const isOpaque: IsOpaque = (x, y) => pixels.data[4 * (y * pixels.width + x) + 3] >= OPAQUE;
  const [columns, rows] = gridOfName(name, pixels) ?? [
    stripsOf(pixels.width, pixels.height, isOpaque),
    stripsOf(pixels.height, pixels.width, (y, x) => isOpaque(x, y)),
  ];
  const [width, height] = [pixels.width / columns, pixels.height / rows];
  const areas = countTo(columns * rows).map((at) => {
    const [left, top] = [(at % columns) * width, Math.floor(at / columns) * height];
    return sum(countTo(height).map((y) => countTo(width).filter((x) => isOpaque(left + x, top + y)).length));
  });
  const used = countTo(areas.length).filter((at) => areas[at]);
  // The median, since a figure may fade or burst in a few of its frames.
  const usual = used.map((at) => areas[at]).sort((a, b) => a - b)[(used.length - 1) >> 1];
  const areAlike = Math.max(...areas) < ALIKE * usual && Math.max(width / height, height / width) < ALIKE;
  if (used.length < 2 || !areAlike) return undefined;
  return { frame: { width, height }, clips: clipsOfRows(columns, used) };
}
