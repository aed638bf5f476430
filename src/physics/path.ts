// How a kinematic body follows its path, in pixels and seconds.
import { distance, lerp, limitLength, type Point, scale, subtract } from '../math/point.js';
import type { BodyPath } from '../scene/body.js';

/** A body that has been put off its path goes back at this many times its speed. */
const CATCH_UP = 2;
/** Pixels. Less is rounding, and would keep a waiting lift and its load awake. */
const ARRIVED = 1e-9;

/** Where a body that began at `start` is after so many seconds. */
function pointOnPath(start: Point, { points, speed, pause = 0, loop }: BodyPath, seconds: number): Point {
  const stops = [start, ...points, ...(loop ? [] : points.slice(0, -1).reverse()), start];
  const times = stops.slice(1).map((stop, at) => distance(stops[at], stop) / speed);
  let left = seconds % times.reduce((sum, time) => sum + time + pause, 0);
  for (const [at, time] of times.entries()) {
    const [from, to] = [stops[at], stops[at + 1]];
    if (left < time) return { x: lerp(from.x, to.x, left / time), y: lerp(from.y, to.y, left / time) };
    left -= time + pause;
    if (left < 0) return to;
  }
  return start;
}

/** The velocity that takes a body from `now` to where it is due `seconds` after its start, in a step of `dt`. */
export function velocityOnPath(start: Point, path: BodyPath, now: Point, seconds: number, dt: number): Point {
  const goal = pointOnPath(start, path, seconds);
  const way = distance(goal, now) > ARRIVED ? subtract(goal, now) : { x: 0, y: 0 };
  return limitLength(scale(way, 1 / dt), CATCH_UP * path.speed);
}
