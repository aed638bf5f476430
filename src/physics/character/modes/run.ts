import type { Move } from '../footing.js';
import { dropTo } from '../ladders.js';
import { inAir, onFloor, steer, type Step } from '../step.js';

/** Standing and running. The ground brings momentum to its own speed, which on a conveyor is not 0. */
export function run(step: Step): Move | undefined {
  const { units, settings, state, floor, ladderTop, move, gravity, dt } = step;
  if (!state.grounded) return undefined;
  // planck's tangent points to the left along a floor.
  const belt = floor ? -units.toPixels(floor.contact.getTangentSpeed()) : 0;
  const wanted = steer(step, move * settings.speed, 1, 1, belt);
  state.mode = move || state.runX ? 'run' : 'idle';
  if (ladderTop) return inAir(step, state.carryY + dropTo(step, ladderTop) / dt, wanted);
  return floor ? onFloor(step, floor, wanted) : inAir(step, step.freeVy + gravity * dt, wanted);
}
