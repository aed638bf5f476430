// The extra work that strained joints and large mass ratios need, within what a tick can afford.
import type { Body } from 'planck';
import { MAX_SUBSTEPS, USUAL_ITERATIONS } from '../../scene/solver-limits.js';
import { jointRateOf } from './joint-strain.js';
import { pushesOf } from './pushes.js';
import { squeezeNeedOf } from './squeezes.js';

const MOST_STEPS = 64;
/** The most steps and velocity iterations in a tick, times the bodies that are awake. */
const BUDGET = { steps: 2400, iterations: 80_000 };
/** Steps that are granted whatever the budget. A chain that bursts is lost for good, while an overlap mends itself. */
const GRANTED = { joints: MAX_SUBSTEPS, squeezes: 4 };
/** More awake bodies than this are a crowd. */
const CROWD = 300;
/** Mass ratios up to these get no extra work. A heap of mixed sizes is not slowed for a pixel or two. */
const HARMLESS_RATIO = { usual: 4, crowd: 20 };

/** Those over `ratio` times as heavy as the lightest. A crowd of like bodies has none, which spares a look at its contacts. */
function heavyAmong(bodies: readonly Body[], ratio: number): Body[] {
  const lightest = bodies.reduce((least, body) => Math.min(least, body.getMass()), Infinity);
  return bodies.filter((body) => body.getMass() > ratio * lightest);
}

/** The steps for a tick of `dt` seconds, and the velocity iterations in each. `gravity` is in m/s². */
export function effortForLoads(
  awake: readonly Body[],
  gravity: number,
  dt: number,
): { steps: number; iterations: number } {
  if (!awake.length) return { steps: 1, iterations: USUAL_ITERATIONS };
  const isCrowd = awake.length > CROWD;
  const leastRatio = isCrowd ? HARMLESS_RATIO.crowd : HARMLESS_RATIO.usual;
  const pushes = pushesOf(isCrowd ? heavyAmong(awake, leastRatio) : awake, dt, leastRatio);
  const affordable = {
    steps: Math.min(Math.floor(BUDGET.steps / awake.length), MOST_STEPS),
    iterations: BUDGET.iterations / awake.length,
  };
  const mostIterations = affordable.iterations / GRANTED.squeezes;
  const squeeze = squeezeNeedOf(pushes, { gravity, dt, leastRatio, mostIterations });
  const forJoints = Math.ceil(dt * jointRateOf(awake, pushes, gravity));
  const forSqueezes = Math.ceil(dt * squeeze.rate);
  const steps = Math.max(
    1,
    Math.min(forJoints, Math.max(affordable.steps, GRANTED.joints)),
    Math.min(forSqueezes, Math.max(affordable.steps, GRANTED.squeezes)),
  );
  // Where the steps run out, iterations stiffen things too: four times as many do what twice the steps would.
  const shortfall = Math.max(forJoints, forSqueezes) / steps;
  const wanted = Math.max(squeeze.iterations, USUAL_ITERATIONS * shortfall * shortfall);
  return { steps, iterations: Math.floor(Math.min(wanted, affordable.iterations / steps)) };
}
