import { floorFrictionOf } from '../scene/view.js';
import { TICK } from '../sim/tick.js';
import { add, limitLength, type Point, scale, subtract } from '../math/point.js';
import { type Settings, substepsOf, unitOf } from '../scene/settings.js';

/** px/s for each pixel of pull. */
const STRENGTH = 8;
/** px/s at the standard scale. */
const TOP_SPEED = 3000;
/** Pixels at the standard scale. A longer pull adds nothing. */
export const LONGEST_PULL = TOP_SPEED / STRENGTH;

export function launchVelocity(body: Point, pointer: Point, settings: Settings): Point {
  return limitLength(scale(subtract(body, pointer), STRENGTH), TOP_SPEED * unitOf(settings));
}

/** Where to let go for this velocity. */
export function pullFor(body: Point, velocity: Point): Point {
  return subtract(body, scale(velocity, 1 / STRENGTH));
}

/** Where a launched body is after each tick if it hits nothing, by the solver's own steps. */
export function arcOf(
  start: Point,
  launch: Point,
  settings: Settings,
  damping: number,
  ticks: number,
  gravityScale = 1,
): Point[] {
  const steps = substepsOf(settings);
  const dt = TICK / steps;
  const kept = 1 / (1 + dt * (damping + floorFrictionOf(settings)));
  let at = start;
  let velocity = launch;
  return Array.from({ length: ticks }, () => {
    for (let step = 0; step < steps; step++) {
      velocity = scale(add(velocity, { x: 0, y: settings.gravity * gravityScale * dt }), kept);
      at = add(at, scale(velocity, dt));
    }
    return at;
  });
}
