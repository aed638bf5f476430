import { add, type Point, scale, subtract } from '../../math/point.js';
import { boundsOf, centerOf, cornersOf, grow, type Size } from '../../math/rect.js';
import type { Pair } from './outline.js';

/** `origin` is where the lab's (0, 0) lies on the canvas. */
export type View = Size & { zoom: number; origin: Point };

/** Every preset lies in here. */
const HOME = { x: 65, y: 45, width: 270, height: 255 };
const MARGIN = 40;

export function fitView({ width, height }: Size, pair: Pair): View {
  const area = grow(boundsOf([...cornersOf(HOME), ...pair.flatMap(({ points }) => points)]), MARGIN);
  const zoom = Math.min(width / area.width, height / area.height);
  return {
    width,
    height,
    zoom,
    origin: subtract({ x: width / 2, y: height / 2 }, scale(centerOf(area), zoom)),
  };
}

export function toCanvas({ zoom, origin }: View, point: Point): Point {
  return add(origin, scale(point, zoom));
}

/** To the nearest whole pixel, so that two outlines can be made to touch exactly. */
export function toLab({ zoom, origin }: View, { x, y }: Point): Point {
  return { x: Math.round((x - origin.x) / zoom), y: Math.round((y - origin.y) / zoom) };
}
