// planck's solver passes a force through a light body only bit by bit. So a light body that is caught between a
// heavy one and a wall gives like a spring, whose stiffness is its mass times the iterations over the step squared.
import type { Body } from 'planck';
import { type Point, subtract } from '../../math/point.js';
import { USUAL_ITERATIONS } from '../../scene/solver-limits.js';
import { dot } from '../character/surfaces.js';
import { bounceOf, canSinkInto, gripOn, type Push, rowFrom, sizeOf, stackedMassOf } from './pushes.js';

/** The share of its size by which a body may give under a steady load, and for a moment under a blow. */
const GIVE = { steady: 0.025, blow: 0.06 };
/** A blow does not rebound with this many iterations for each time that the heavy body outweighs the light ones. */
const DEAD_BLOW = 3;
/** Metres. A light body that bounces further than this off a wall in a step has left it, and the next step ignores the wall. */
const SKIN = 0.004;
/** m/s from which a push is a blow. */
const BLOW_SPEED = 0.5;
/** m/s² with which a character is taken to push: it reaches running speed in 1/40 s. */
const CHARACTER_PUSH = 320;

/** Whether a row cannot get out of a heavy body's way. Joints hold what lies behind a loose body. */
function isBacked(row: readonly Body[], heavy: Body): boolean {
  return row.some(
    (body, at) => !body.isDynamic() || body.getMass() >= heavy.getMass() || (at > 0 && body.getJointList()),
  );
}

/** m/s² with which a body goes on pressing in a direction. */
function accelerationOf(body: Body, direction: Point, gravity: number): number {
  const weight = Math.max(gravity * body.getGravityScale() * direction.y, 0);
  const walking = body.isFixedRotation() ? CHARACTER_PUSH * (gravity ? Math.abs(direction.x) : 1) : 0;
  return weight + walking + gripOn(body) / body.getMass();
}

/** What a squeeze asks of the solver: steps a second, and velocity iterations in each. */
type Need = { rate: number; iterations: number };

type Conditions = { gravity: number; dt: number; leastRatio: number; mostIterations: number };

function needOf(
  { body: heavy, other: light, direction, impulse }: Push,
  { gravity, dt, mostIterations }: Conditions,
): Need | undefined {
  const row = rowFrom(light, direction);
  if (!isBacked(row, heavy)) return undefined;
  const mass = gravity && direction.y > 0.5 ? stackedMassOf(heavy) : heavy.getMass();
  let ratio = 0;
  for (const body of row) {
    if (!body.isDynamic() || body.getMass() >= heavy.getMass()) break;
    ratio += mass / body.getMass();
  }
  const size = sizeOf(light);
  const acceleration = accelerationOf(heavy, direction, gravity);
  const closing = dot(
    subtract(heavy.getLinearVelocity(), row[row.length - 1].getLinearVelocity()),
    direction,
  );
  // planck starts a step with the last one's impulse. After a blow, taking that back is as hard as the blow was.
  const speed = Math.max(Math.abs(closing), impulse / mass - acceleration * dt);
  // Short steps make the spring stiff, but only iterations keep it from throwing the heavy body back.
  const iterations = Math.max(
    speed > BLOW_SPEED ? Math.min(DEAD_BLOW * ratio, mostIterations) : 0,
    USUAL_ITERATIONS,
  );
  const softness = ratio / iterations;
  // A load that is put on a spring all at once sinks twice as far as it will rest.
  const steady = Math.sqrt((2 * softness * acceleration) / (GIVE.steady * size));
  const blow = (speed * Math.sqrt(Math.max(softness, 1))) / (GIVE.blow * size);
  const rattle = (speed * bounceOf(light)) / SKIN;
  return { rate: Math.max(steady, blow, rattle), iterations };
}

/** What keeps bodies from sinking into those that are over `leastRatio` times lighter. */
export function squeezeNeedOf(pushes: readonly Push[], conditions: Conditions): Need {
  let [rate, iterations] = [0, 0];
  for (const push of pushes) {
    const need = canSinkInto(push.body, push.other, conditions.leastRatio) && needOf(push, conditions);
    if (need) [rate, iterations] = [Math.max(rate, need.rate), Math.max(iterations, need.iterations)];
  }
  return { rate, iterations };
}
