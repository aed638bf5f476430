// How much of one shape lies in another.
import { add, type Point, scale } from '../math/point.js';
import { type Pose, rotate } from '../math/pose.js';
import { centroidOf, signedArea } from './polygon.js';
import { ellipseOutline, outlinesOf, type Shape } from './shape.js';

/** An area in px², and its centre. */
export type Region = Point & { area: number };

const UNIT_CIRCLE = ellipseOutline(1, 1);
/** Widens the polygon that stands for a circle, until it has the circle's area. */
const TRUE_RADIUS = Math.sqrt(Math.PI / signedArea(UNIT_CIRCLE));

/** Clockwise, in the world. A line has none. A circle's does not turn, so a ball has no side that it would rather lie on. */
export function solidOutlinesOf(shape: Shape, pose: Pose): Point[][] {
  if (shape.type === 'line') return [];
  if (shape.type === 'circle')
    return [UNIT_CIRCLE.map((corner) => add(pose, scale(corner, TRUE_RADIUS * shape.radius)))];
  const { x: cos, y: sin } = rotate({ x: 1, y: 0 }, pose.angle);
  return outlinesOf(shape).map((outline) =>
    (signedArea(outline) < 0 ? outline.toReversed() : outline).map(({ x, y }) => ({
      x: pose.x + x * cos - y * sin,
      y: pose.y + x * sin + y * cos,
    })),
  );
}

/** An outline that runs anticlockwise counts as a hole. Undefined if there is no area. */
export function regionOf(outlines: readonly Point[][]): Region | undefined {
  let [area, x, y] = [0, 0, 0];
  for (const outline of outlines) {
    const part = signedArea(outline);
    if (!part) continue;
    const center = centroidOf(outline);
    area += part;
    x += center.x * part;
    y += center.y * part;
  }
  return area > 1e-9 ? { x: x / area, y: y / area, area } : undefined;
}

/** Above 0 if the point is clockwise of the line from `a` to `b`. */
const turnOf = (a: Point, b: Point, { x, y }: Point): number =>
  (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** Sutherland-Hodgman, for a `window` that is convex and clockwise. A concave outline may come out joined by slivers of no area. */
function clip(outline: Point[], window: Point[]): Point[] {
  let a = window[window.length - 1];
  for (const b of window) {
    const turns = outline.map((corner) => turnOf(a, b, corner));
    if (turns.some((turn) => turn < 0)) {
      const kept: Point[] = [];
      for (let at = 0, last = outline.length - 1; at < outline.length; last = at++) {
        const [from, to] = [outline[last], outline[at]];
        const share = turns[last] / (turns[last] - turns[at]);
        if (turns[last] < 0 !== turns[at] < 0)
          kept.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
        if (turns[at] >= 0) kept.push(to);
      }
      outline = kept;
    }
    a = b;
  }
  return outline;
}

/** What two clockwise outlines have in common, as outlines for `regionOf`. Either may be concave. */
export function intersectionOf(one: Point[], other: Point[]): Point[][] {
  const [window, outline] = one.length < other.length ? [one, other] : [other, one];
  const { length } = window;
  if (window.every((a, at) => turnOf(a, window[(at + 1) % length], window[(at + 2) % length]) >= 0))
    return [clip(outline, window)];
  // A fan of triangles covers a concave window, if those that run backwards count as holes.
  return window.slice(2).map((c, at) => {
    const [a, b] = [window[0], window[at + 1]];
    const turn = turnOf(a, b, c);
    return !turn ? [] : turn > 0 ? clip(outline, [a, b, c]) : clip(outline, [a, c, b]).toReversed();
  });
}
