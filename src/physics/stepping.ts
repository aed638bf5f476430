// How a tick is cut into planck's steps.
import { Settings, type World } from 'planck';
import { clamp } from '../math/point.js';
import { MAX_SUBSTEPS } from '../scene/settings.js';

/** What a scene asks of the solver. */
export type Quality = {
  substeps: number;
  /** m/s. Slower meetings do not bounce. */
  bounceSpeed: number;
};

/** Metres that a body can go in a tick, however many steps that has. */
export const TICK_TRAVEL = 2;
/** Radians that planck lets a body turn in one step. */
export const STEP_TURN = Math.PI / 2;
/** Metres. If gravity moves a resting body further than this in one step, stacks shake. */
const STEP_SAG = 0.017;
/** A resting body meets its floor at one step's worth of gravity, and must not bounce at this many times that. */
const RESTING_MARGIN = 1.5;

/** At least what the scene asks for, and more where its gravity or a spin of `spin` rad/s needs them. */
export function stepCountOf(world: World, dt: number, quality: Quality, spin: number): number {
  const forGravity = Math.ceil(dt * Math.sqrt(world.getGravity().y / STEP_SAG));
  return clamp(Math.max(forGravity, Math.ceil((spin * dt) / STEP_TURN)), quality.substeps, MAX_SUBSTEPS);
}

/** Runs a tick of `dt` seconds as `count` steps. `before` gets each step's length, and the share of the tick that it ends. */
export function runSteps(
  world: World,
  dt: number,
  count: number,
  quality: Quality,
  before: (dt: number, share: number) => void,
): void {
  const gravity = world.getGravity().y;
  // planck keeps these for all its worlds at once, so they are set for this tick alone.
  const { velocityThreshold, maxTranslation, linearSleepTolerance } = Settings;
  Settings.velocityThreshold = Math.max(quality.bounceSpeed, (RESTING_MARGIN * gravity * dt) / count);
  Settings.maxTranslation = TICK_TRAVEL / count;
  // Under the faintest gravity a body would fall asleep before it had begun to fall.
  if (gravity) Settings.linearSleepTolerance = Math.min(linearSleepTolerance, gravity / 4);
  try {
    for (let done = 1; done <= count; done++) {
      before(dt / count, done / count);
      // A force lasts for the whole tick.
      world.setAutoClearForces(done === count);
      world.step(dt / count);
    }
  } finally {
    Object.assign(Settings, { velocityThreshold, maxTranslation, linearSleepTolerance });
  }
}
