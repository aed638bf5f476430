import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import { liesOnSegment, polygonContains, sideOf } from './polygon.js';

/** Exact. Touching counts. */
export function segmentsMeet(a: Point, b: Point, c: Point, d: Point): boolean {
  const apart =
    Math.max(a.x, b.x) < Math.min(c.x, d.x) ||
    Math.max(c.x, d.x) < Math.min(a.x, b.x) ||
    Math.max(a.y, b.y) < Math.min(c.y, d.y) ||
    Math.max(c.y, d.y) < Math.min(a.y, b.y);
  if (apart) return false;
  if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0) return true;
  return liesOnSegment(c, a, b) || liesOnSegment(d, a, b) || liesOnSegment(a, c, d) || liesOnSegment(b, c, d);
}

export function checkCorners(outline: readonly Point[], name: string): void {
  if (!Array.isArray(outline) || outline.length < 3) {
    throw new FlingboxError(`${name}: a polygon needs a list of at least 3 corners`);
  }
  const bad = outline.findIndex(
    (corner?: Point) => !Number.isFinite(corner?.x) || !Number.isFinite(corner?.y),
  );
  if (bad >= 0) throw new FlingboxError(`${name}[${bad}]: x and y must be finite numbers`);
}

/** Whether two simple polygons, convex or not and in either winding, share any point. Touching counts. */
export function polygonsOverlap(a: Point[], b: Point[]): boolean {
  checkCorners(a, 'a');
  checkCorners(b, 'b');
  const outlinesMeet = a.some((from, i) => {
    const to = a[(i + 1) % a.length];
    return b.some((other, j) => segmentsMeet(from, to, other, b[(j + 1) % b.length]));
  });
  // Outlines that never meet are nested or apart, and any one corner tells which.
  return outlinesMeet || polygonContains(a, b[0]) || polygonContains(b, a[0]);
}
