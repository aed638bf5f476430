// What planck can do in a tick of 1/60 s.
export const MAX_SUBSTEPS = 16;
/** Of planck's velocity solver, in a step that needs no more. */
export const USUAL_ITERATIONS = 8;
/** Metres that a body can go in a tick, however many steps that has. */
export const TICK_TRAVEL = 2;
/** rad/s that each step of a tick allows. planck turns a body by at most a quarter turn in one. */
export const STEP_SPIN = (60 * Math.PI) / 2;
/** Metres. If gravity moves a resting body further than this in one step, stacks shake. */
export const STEP_SAG = 0.017;

/** The steps that a tick needs for a gravity in m/s² to move a resting body by at most `sag` metres in each. */
export function stepsForSag(gravity: number, sag: number): number {
  return Math.min(Math.ceil(Math.sqrt(gravity / sag) / 60), MAX_SUBSTEPS);
}
