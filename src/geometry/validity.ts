import type { Point } from '../math/point.js';
import { segmentsMeet } from './overlap.js';
import { liesOnSegment, sideOf, signedArea } from './polygon.js';

export const MAX_CORNERS = 1000;
/** Square pixels. */
const MIN_AREA = 1e-6;

/** Why an outline cannot be a body, and the place to show. */
export type OutlineFault = { cause: string; at: Point };

/** Drops each corner that repeats the next, such as a last corner that closes the outline. */
export function withoutRepeats(outline: readonly Point[]): Point[] {
  return outline.filter((corner, at) => {
    const next = outline[(at + 1) % outline.length];
    return corner.x !== next.x || corner.y !== next.y;
  });
}

export function findOutlineFault(outline: readonly Point[]): OutlineFault | undefined {
  const at = outline.at(0) ?? { x: 0, y: 0 };
  if (outline.length > MAX_CORNERS) {
    return { cause: `has ${outline.length} corners, and the limit is ${MAX_CORNERS}`, at };
  }
  const corners = withoutRepeats(outline);
  const flat = corners.length < 3 || corners.every((corner) => sideOf(corners[0], corners[1], corner) === 0);
  const crossing = flat ? undefined : findCrossing(corners);
  if (crossing) return { cause: 'crosses itself', at: crossing };
  return flat || Math.abs(signedArea(corners)) < MIN_AREA ? { cause: 'has no area', at } : undefined;
}

export function describeFault({ cause, at }: OutlineFault): string {
  return `the outline ${cause}, at (${Number(at.x.toFixed(2))}, ${Number(at.y.toFixed(2))})`;
}

function findCrossing(corners: Point[]): Point | undefined {
  const count = corners.length;
  for (let i = 0; i < count; i++) {
    const [a, b, next] = [corners[i], corners[(i + 1) % count], corners[(i + 2) % count]];
    if (liesOnSegment(next, a, b) || liesOnSegment(a, b, next)) return b;
    for (let j = i + 2; j < (i === 0 ? count - 1 : count); j++) {
      const c = corners[j];
      const d = corners[(j + 1) % count];
      if (segmentsMeet(a, b, c, d)) return meetingPoint(a, b, c, d);
    }
  }
  return undefined;
}

function meetingPoint(a: Point, b: Point, c: Point, d: Point): Point {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (turn === 0) return [c, d].find((end) => liesOnSegment(end, a, b)) ?? a;
  const share = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
