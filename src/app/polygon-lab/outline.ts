import { add, type Point, scale, subtract } from '../../math/point.js';
import { rotate } from '../../math/pose.js';

/** `angle` only places the knob that turns it: the points are already turned. */
export type Outline = { readonly points: Point[]; readonly angle: number };
export type Pair = readonly [Outline, Outline];
export type Which = 0 | 1;

export const NAMES = ['A', 'B'] as const;
/** Pixels from an outline's pivot to its knob. */
const ARM = 42;

/** The knobs start at different angles, so that both can be reached when the pivots meet. */
export function outlineOf(points: Point[], which: Which): Outline {
  return { points, angle: which ? 0.7 : -0.7 };
}

/** The mean of the corners. Unlike the centroid, it also exists for an outline with no area. */
export function pivotOf({ points }: Outline): Point {
  return scale(points.reduce(add), 1 / points.length);
}

export function knobOf(outline: Outline): Point {
  return add(pivotOf(outline), rotate({ x: 0, y: -ARM }, outline.angle));
}

export function moved(outline: Outline, by: Point): Outline {
  return { ...outline, points: outline.points.map((point) => add(point, by)) };
}

export function turned(outline: Outline, by: number): Outline {
  const pivot = pivotOf(outline);
  const points = outline.points.map((point) => add(pivot, rotate(subtract(point, pivot), by)));
  return { points, angle: outline.angle + by };
}
