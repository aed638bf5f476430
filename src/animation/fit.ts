// How large a sheet is drawn, and where, so that art with any margins stands on the ground.
import type { Point } from '../math/point.js';
import type { Rect, Size } from '../math/rect.js';
import type { SheetFrame, SpriteSheet } from '../scene/sheet.js';

/** Red, green, blue and alpha, row by row. */
export type Pixels = Size & { data: ArrayLike<number> };

/** Of one frame. `size` is its full size, and `drawn` the part of that which is not clear. */
export type Figure = { size: Size; drawn: Rect; isPixelArt: boolean };

/** The point `anchor` of the frame lies at `at` on the body. */
export type Fit = { scale: Point; anchor: Point; at: Point };

/** Alpha, of 255. Anything fainter is a glow or a shadow. */
export const OPAQUE = 128;
/** A frame is taken for pixel art if it has few colours, or few pixels along its longer side. */
const PIXEL_ART = { colors: 64, side: 48 };
/** A long, low figure is scaled to at most this many times its body's width. */
const WIDEST = 2;

/** `pixels` are the frame's own, as they lie in the picture. */
export function figureOf(frame: SheetFrame, { data, width: stride }: Pixels): Figure {
  const { width, height, rotated, trim = { ...frame, x: 0, y: 0 } } = frame;
  const colors = new Set<number>();
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const at = 4 * (rotated ? x * stride + height - 1 - y : y * stride + x);
      if (colors.size <= PIXEL_ART.colors)
        colors.add((data[at] << 24) | (data[at + 1] << 16) | (data[at + 2] << 8) | data[at + 3]);
      if (data[at + 3] < OPAQUE) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    }
  const size = { width: trim.width, height: trim.height };
  const drawn = bottom
    ? { x: trim.x + left, y: trim.y + top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, ...size };
  const isSmall = Math.max(size.width, size.height) <= PIXEL_ART.side;
  return { size, drawn, isPixelArt: isSmall || colors.size <= PIXEL_ART.colors };
}

/** As tall as the body, by a whole number for pixel art. `body` is the bounds of its shape. */
export function fitOnCharacter({ size, drawn, isPixelArt }: Figure, sheet: SpriteSheet, body: Rect): Fit {
  const exact = Math.min(body.height / drawn.height, (WIDEST * body.width) / drawn.width);
  const scale = sheet.scale ?? (isPixelArt && exact >= 0.75 ? Math.round(exact) : exact);
  // A sword or a tail shifts the figure's middle, so the frame's own is used unless that is far off.
  const middle = drawn.x + drawn.width / 2;
  const x = Math.abs(middle - size.width / 2) <= drawn.width / 4 ? size.width / 2 : middle;
  return {
    scale: { x: scale, y: scale },
    anchor: sheet.anchor ?? { x, y: drawn.y + drawn.height },
    at: { x: 0, y: body.y + body.height },
  };
}

/** Stretched over the body's bounds, as a picture is. A map's point has no bounds. */
export function fitOnProp({ size }: Figure, sheet: SpriteSheet, body?: Rect): Fit {
  const stretch = (side: keyof Size): number => sheet.scale ?? (body?.[side] ? body[side] / size[side] : 1);
  return {
    scale: { x: stretch('width'), y: stretch('height') },
    anchor: sheet.anchor ?? { x: size.width / 2, y: size.height / 2 },
    at: body ? { x: body.x + body.width / 2, y: body.y + body.height / 2 } : { x: 0, y: 0 },
  };
}
