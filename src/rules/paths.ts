import { distance, lerp, limitLength, type Point, scale, subtract } from '../math/point.js';
import type { BodyPath } from '../scene/body.js';
import { TICK } from '../sim/tick.js';
import type { CoreRule } from '../sim/world.js';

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

/** Moves kinematic bodies along their paths. `began` has the tick at which each set out, by id. */
export const paths: CoreRule<{ began?: Record<number, number> }> = {
  name: 'paths',
  start: () => ({}),
  before({ bodies, state: { tick } }, state): void {
    const began: Record<number, number> = {};
    for (const { origin, body } of bodies.moving.ofKind('kinematic')) {
      if (origin.kind !== 'prop' || !origin.path) continue;
      began[origin.id] = state.began?.[origin.id] ?? tick;
      const goal = pointOnPath(origin, origin.path, (tick + 1 - began[origin.id]) * TICK);
      const way = distance(goal, body) > ARRIVED ? subtract(goal, body) : { x: 0, y: 0 };
      const { x, y } = limitLength(scale(way, 1 / TICK), CATCH_UP * origin.path.speed);
      body.setVelocity(x, y);
    }
    if (Object.keys(began).length) state.began = began;
    else delete state.began;
  },
};
