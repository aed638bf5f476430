import { DataError } from '../error.js';
import type { Size } from '../math/rect.js';
import { LARGEST_SHEET, MAX_FRAMES, type SheetFrame, type SpriteSheet } from '../scene/sheet.js';

/** The room that a frame takes in the picture. */
export function storedSizeOf({ width, height, rotated }: SheetFrame): Size {
  return rotated ? { width: height, height: width } : { width, height };
}

function framesOfGrid(grid: NonNullable<SpriteSheet['frame']>, picture: Size): SheetFrame[] {
  const { width, height, margin = 0, spacing = 0 } = grid;
  const fitting = (room: number, side: number): number =>
    Math.floor((room - margin + spacing) / (side + spacing));
  const [columns, rows] = [fitting(picture.width, width), fitting(picture.height, height)];
  if (columns < 1 || rows < 1)
    throw new DataError(
      ['frame'],
      `${width} x ${height} px does not fit in the picture of ${picture.width} x ${picture.height}`,
    );
  if (columns * rows > MAX_FRAMES)
    throw new DataError(['frame'], `it makes more than the limit of ${MAX_FRAMES} frames`);
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: margin + (at % columns) * (width + spacing),
    y: margin + Math.floor(at / columns) * (height + spacing),
    width,
    height,
  }));
}

/** A sheet's frames. It refuses a sheet that does not suit its picture. */
export function framesOf(sheet: SpriteSheet, picture: Size): SheetFrame[] {
  const size = `${picture.width} x ${picture.height} px`;
  if (Math.max(picture.width, picture.height) > LARGEST_SHEET)
    throw new DataError([], `the picture is ${size}, and the limit is ${LARGEST_SHEET} along a side`);
  const frames = sheet.frame ? framesOfGrid(sheet.frame, picture) : sheet.frames;
  if (!frames || (sheet.frame && sheet.frames))
    throw new DataError([], 'a sheet needs either frame or frames');
  frames.forEach((frame, at) => {
    const { width, height } = storedSizeOf(frame);
    if (frame.x + width > picture.width || frame.y + height > picture.height)
      throw new DataError(['frames', at], `it lies outside the picture, which is ${size}`);
  });
  for (const [name, clip] of Object.entries(sheet.clips ?? {})) {
    const stray = clip.frames.find((frame) => frame >= frames.length);
    if (stray !== undefined)
      throw new DataError(
        ['clips', name],
        `there is no frame ${stray}. The frames are 0 to ${frames.length - 1}`,
      );
  }
  return frames;
}
