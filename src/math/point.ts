export type Point = { x: number; y: number };

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Unlike `Math.hypot`, this gives the same bits on every engine. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scale(point: Point, factor: number): Point {
  return { x: point.x * factor, y: point.y * factor };
}

export function limitLength(vector: Point, limit: number): Point {
  const size = length(vector.x, vector.y);
  return scale(vector, size > limit ? limit / size : 1);
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return { x: a.x + dx * share, y: a.y + dy * share };
}

/** As `clamp`, with the limits in either order. */
export function clampBetween(value: number, one: number, other: number): number {
  return clamp(value, Math.min(one, other), Math.max(one, other));
}

/** Goes from one number towards another, by `most` at the most. */
export function approach(from: number, to: number, most: number): number {
  return Math.abs(to - from) <= most ? to : from + Math.sign(to - from) * most;
}

/** As `approach`, along a straight line. */
export function approachPoint(from: Point, to: Point, most: number): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = most / length(x, y);
  return share < 1 ? { x: from.x + x * share, y: from.y + y * share } : to;
}
