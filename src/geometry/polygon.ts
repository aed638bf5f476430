import { orient2d } from 'robust-predicates';
import type { Point } from '../math/point.js';

/** 1 if `c` is clockwise of the line from `a` to `b` on screen, -1 if anticlockwise, 0 if on it. Exact. */
export function sideOf(a: Point, b: Point, c: Point): number {
  return -Math.sign(orient2d(a.x, a.y, b.x, b.y, c.x, c.y)) || 0;
}

export function liesOnSegment(point: Point, a: Point, b: Point): boolean {
  return (
    point.x >= Math.min(a.x, b.x) &&
    point.x <= Math.max(a.x, b.x) &&
    point.y >= Math.min(a.y, b.y) &&
    point.y <= Math.max(a.y, b.y) &&
    sideOf(a, b, point) === 0
  );
}

/** Exact. A point on the outline is inside. */
export function polygonContains(outline: readonly Point[], point: Point): boolean {
  let inside = false;
  let a = outline[outline.length - 1];
  for (const b of outline) {
    if (liesOnSegment(point, a, b)) return true;
    if (a.y > point.y !== b.y > point.y && sideOf(a, b, point) === Math.sign(b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

/** Positive for an outline that runs clockwise on screen. */
export function signedArea(outline: readonly Point[]): number {
  return fan(outline).reduce((sum, { area }) => sum + area, 0);
}

export function centroidOf(outline: readonly Point[]): Point {
  const total = signedArea(outline);
  return fan(outline).reduce(
    (sum, { x, y, area }) => ({ x: sum.x + (x * area) / total, y: sum.y + (y * area) / total }),
    { x: 0, y: 0 },
  );
}

/** The centre and signed area of each triangle from the first corner. */
function fan(outline: readonly Point[]): (Point & { area: number })[] {
  const [first] = outline;
  return outline.slice(2).map((c, at) => {
    const b = outline[at + 1];
    const area = ((b.x - first.x) * (c.y - first.y) - (c.x - first.x) * (b.y - first.y)) / 2;
    return { x: (first.x + b.x + c.x) / 3, y: (first.y + b.y + c.y) / 3, area };
  });
}
