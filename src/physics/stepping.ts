// How a tick is cut into planck's steps.
import { type Body, Settings, type World } from 'planck';
import { clamp } from '../math/point.js';
import {
  MAX_SUBSTEPS,
  STEP_SPIN,
  stepsForSag,
  TICK_TRAVEL,
  USUAL_ITERATIONS,
} from '../scene/solver-limits.js';
import { effortForLoads } from './loads/effort.js';
import { stackLoadOf } from './stacks.js';

/** What a scene asks of the solver. */
export type Quality = {
  substeps: number;
  /** m/s. Slower meetings do not bounce. */
  bounceSpeed: number;
};

/** For a stack's load times the metres that gravity moves a body in a step. Stacks fall from about 10, and sway from 1. */
const STACK_LIMITS = { standing: 3, still: 0.5 };
/** Of planck's two solvers. A tower also needs its overlaps undone evenly, or it leans from the start. */
const ITERATIONS = {
  usual: { velocity: USUAL_ITERATIONS, position: 3 },
  swaying: { velocity: 24, position: 3 },
  tower: { velocity: 64, position: 20 },
};
/** A stack that needs this many steps to stand is a tower. */
const TOWER_STEPS = 4;
/** A resting body meets its floor at one step's worth of gravity, and must not bounce at this many times that. */
const RESTING_MARGIN = 1.5;

/** A body that planck has capped lies a rounding error to either side of the cap, and does not count. */
export function isSpinningFast(spin: number): boolean {
  return Math.abs(spin) > 1.0001 * STEP_SPIN;
}

/** How one tick is solved. */
type Effort = { steps: number; iterations: { velocity: number; position: number }; bounceSpeed: number };

/**
 * Depends on nothing but the world as it is now, and looks only at its `awake` dynamic bodies and what they touch.
 * `spin` is the fastest that anything has been set to turn, in rad/s.
 */
export function effortOf(
  world: World,
  dt: number,
  { substeps, bounceSpeed }: Quality,
  awake: readonly Body[],
  spin: number,
): Effort {
  const gravity = world.getGravity().y;
  const stackLoad = gravity ? stackLoadOf(awake) : 0;
  const stepsForStacks = (limit: number): number => stepsForSag(gravity, limit / stackLoad);
  const needed = Math.max(stepsForStacks(STACK_LIMITS.standing), Math.ceil(spin / STEP_SPIN));
  const loads = effortForLoads(awake, gravity, dt);
  const steps = Math.max(clamp(needed, substeps, MAX_SUBSTEPS), loads.steps);
  const sways = stepsForStacks(STACK_LIMITS.still) > steps;
  const isTower = stepsForStacks(STACK_LIMITS.standing) >= TOWER_STEPS;
  const { velocity, position } = ITERATIONS[isTower ? 'tower' : sways ? 'swaying' : 'usual'];
  return { steps, iterations: { velocity: Math.max(velocity, loads.iterations), position }, bounceSpeed };
}

/** Runs a tick of `dt` seconds. `step` gets each step's length and the share of the tick that it ends, and calls `solve`. */
export function runSteps(
  world: World,
  dt: number,
  effort: Effort,
  step: (dt: number, share: number, solve: () => void) => void,
): void {
  const { steps: count, iterations, bounceSpeed } = effort;
  const gravity = world.getGravity().y;
  // planck keeps these for all its worlds at once, so they are set for this tick alone.
  const { velocityThreshold, maxTranslation, linearSleepTolerance } = Settings;
  Settings.velocityThreshold = Math.max(bounceSpeed, (RESTING_MARGIN * gravity * dt) / count);
  Settings.maxTranslation = TICK_TRAVEL / count;
  // Under the faintest gravity a body would fall asleep before it had begun to fall.
  if (gravity) Settings.linearSleepTolerance = Math.min(linearSleepTolerance, gravity / 4);
  try {
    for (let done = 1; done <= count; done++) {
      // A force lasts for the whole tick.
      world.setAutoClearForces(done === count);
      step(dt / count, done / count, () => world.step(dt / count, iterations.velocity, iterations.position));
    }
  } finally {
    Object.assign(Settings, { velocityThreshold, maxTranslation, linearSleepTolerance });
  }
}
