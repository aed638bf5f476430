import { FlingboxError } from '../../error.js';
import { clamp } from '../../math/point.js';
import { checkPositive } from '../checks.js';
import { StepClock } from '../step-clock.js';

export type Stepper = {
  /** Runs the steps that `dt` more seconds make due. Returns how far the time is into the next, from 0 to 1. */
  advance(dt: number): number;
  /** Forgets the time that is left over. From inside a step, it also drops the steps that were still due. */
  reset(): void;
};

/** Seconds. Catching up on a longer gap, such as a hidden tab's, would make the next frame late too. */
const LONGEST_FRAME = 0.25;

/** Calls `step` `rate` times a second, with that fixed length in seconds, whatever the rate of frames. */
export function createStepper(step: (dt: number) => void, rate = 60): Stepper {
  checkPositive(rate, 'rate');
  const clock = new StepClock(1 / rate);
  return {
    advance(dt): number {
      if (!Number.isFinite(dt)) throw new FlingboxError(`dt must be a number of seconds, not ${String(dt)}`);
      // A browser's first frame can be stamped earlier than the call that asked for it.
      clock.add(clamp(dt, 0, Math.max(LONGEST_FRAME, 1 / rate)));
      while (clock.take()) step(1 / rate);
      return clock.alpha;
    },
    reset: () => clock.reset(),
  };
}
