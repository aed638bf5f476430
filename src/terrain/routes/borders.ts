// The outlines of solids, as a round walker meets them.
import { edgesOf } from '../../geometry/shape.js';
import { clamp, length, type Point } from '../../math/point.js';
import { toWorld } from '../../math/pose.js';
import type { Rect } from '../../math/rect.js';
import type { Obstacle } from '../obstacle-index.js';

/** A straight stretch of outline, `padding` pixels thick on each side. A circle is a padded point. */
export type Border = { x: number; y: number; dx: number; dy: number; padding: number };

/** Halvings in the search for the middle of a gap. */
const HALVINGS = 7;
/** Pixels. Distances that differ by less count as equal. */
const ROUNDING = 1e-6;

export function borderOf(from: Point, to: Point, padding = 0): Border {
  return { x: from.x, y: from.y, dx: to.x - from.x, dy: to.y - from.y, padding };
}

export function bordersOf(obstacle: Obstacle): Border[] {
  const { shape } = obstacle;
  if (shape.type === 'circle') return [borderOf(obstacle, obstacle, shape.radius)];
  return edgesOf(shape).map(([from, to]) => borderOf(toWorld(obstacle, from), toWorld(obstacle, to)));
}

/** An upright or level edge is cut to the area, so that rounding does not depend on where its far ends lie. */
export function borderWithin({ x, y, width, height }: Rect, from: Point, to: Point): Border {
  if (from.x !== to.x && from.y !== to.y) return borderOf(from, to);
  const cut = (end: Point): Point => ({ x: clamp(end.x, x, x + width), y: clamp(end.y, y, y + height) });
  return borderOf(cut(from), cut(to));
}

/** How far along the vector (dx, dy), from 0 to 1, it comes nearest to (x, y). */
function shareNearest(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  const whole = dx * dx + dy * dy;
  return along <= 0 ? 0 : along >= whole ? 1 : along / whole;
}

function squaredGap(x: number, y: number, dx: number, dy: number): number {
  const share = shareNearest(x, y, dx, dy);
  const across = x - share * dx;
  const down = y - share * dy;
  return across * across + down * down;
}

export function gapTo(border: Border, { x, y }: Point): number {
  return Math.sqrt(squaredGap(x - border.x, y - border.y, border.dx, border.dy)) - border.padding;
}

export function clearanceAt(borders: readonly Border[], point: Point): number {
  let least = Infinity;
  for (const border of borders) least = Math.min(least, gapTo(border, point));
  return least;
}

/** A straight walk from (x, y) by (dx, dy), which is to keep `gap` pixels from everything. */
export type Walk = { x: number; y: number; dx: number; dy: number; gap: number };

/** A walk that starts too near to a border is free to come no nearer. */
export function isBlocked(walk: Walk, borders: readonly Border[]): boolean {
  const { dx, dy } = walk;
  const squared = dx * dx + dy * dy;
  for (let at = 0; at < borders.length; at++) {
    const border = borders[at];
    const x = border.x - walk.x;
    const y = border.y - walk.y;
    const reach = (walk.gap + border.padding) * (walk.gap + border.padding);
    // How far each end of the border lies to the side of the walk, times the walk's length.
    const first = x * dy - y * dx;
    const second = first + border.dx * dy - border.dy * dx;
    if (first * second > 0) {
      if (first * first >= reach * squared && second * second >= reach * squared) continue;
    } else {
      const start = x * border.dy - y * border.dx;
      if (start * (start - dx * border.dy + dy * border.dx) < 0) return true;
    }
    if (comesTooNear(walk, border)) return true;
  }
  return false;
}

function comesTooNear(walk: Walk, border: Border): boolean {
  const { dx, dy } = walk;
  const x = border.x - walk.x;
  const y = border.y - walk.y;
  const reach = walk.gap + border.padding;
  const least = Math.min(
    squaredGap(x, y, dx, dy),
    squaredGap(x + border.dx, y + border.dy, dx, dy),
    squaredGap(dx - x, dy - y, border.dx, border.dy),
  );
  return least < reach * reach && least < squaredGap(-x, -y, border.dx, border.dy) - ROUNDING;
}

/**
 * The place in a square where a walker that needs `need` pixels has room, if any. It backs away from the nearest
 * border as far as the middle of a gap, so that a door is found wherever it lies on the grid.
 */
export function placeIn(
  borders: readonly Border[],
  center: Point,
  size: Point,
  need: number,
): Point | undefined {
  const gap = clearanceAt(borders, center);
  const pitch = Math.max(size.x, size.y);
  const most = Math.min(need + pitch / 2 - gap, pitch);
  if (most <= 0) return center;
  const nearest = borders.find((border) => gapTo(border, center) === gap);
  if (!nearest || gap <= 0 || gap + pitch * Math.SQRT1_2 < need) return undefined;
  const [x, y] = [center.x - nearest.x, center.y - nearest.y];
  const share = shareNearest(x, y, nearest.dx, nearest.dy);
  const away = { x: x - share * nearest.dx, y: y - share * nearest.dy };
  const apart = length(away.x, away.y);
  const movedBy = (pixels: number): Point => ({
    x: center.x + clamp((away.x * pixels) / apart, -0.499 * size.x, 0.499 * size.x),
    y: center.y + clamp((away.y * pixels) / apart, -0.499 * size.y, 0.499 * size.y),
  });
  const isShort = (place: Point): boolean => clearanceAt(borders, place) >= gapTo(nearest, place) - ROUNDING;
  let [low, high] = [isShort(movedBy(most)) ? most : 0, most];
  for (let round = 0; round < HALVINGS && low < high; round++) {
    const middle = (low + high) / 2;
    if (isShort(movedBy(middle))) low = middle;
    else high = middle;
  }
  const place = movedBy(low);
  return clearanceAt(borders, place) >= need ? place : undefined;
}
