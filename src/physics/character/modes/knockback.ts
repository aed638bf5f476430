import { length, type Point } from '../../../math/point.js';
import type { Controller } from '../controller.js';
import type { Move } from '../footing.js';
import type { Step } from '../step.js';
import { BRAKING, LONGEST_KNOCKBACK } from '../tuning.js';
import { fall } from './fall.js';
import { run } from './run.js';
import { swim } from './swim.js';
import { swing } from './swing.js';

/** Gives a character this momentum in place of its own running, and takes its controls away for a moment. */
export function knock(controller: Controller, momentum: Point): void {
  const { units, state } = controller;
  state.runX = state.runY = state.dashTime = state.wallJumpWay = state.setTime = 0;
  state.isSetX = state.isSetY = state.swinging = false;
  state.momentumX = momentum.x;
  state.momentumY = momentum.y;
  state.knockbackTime = Math.min(length(momentum.x, momentum.y) / units.toPixels(BRAKING), LONGEST_KNOCKBACK);
  state.mode = 'knockback';
}

/** Knocked back or dead, a character goes on as if no key were held. */
export function helpless(step: Step): Move | undefined {
  const { state, dead } = step;
  if (!dead && !state.knockbackTime) return undefined;
  step.move = step.moveY = state.dashTime = state.wallJumpWay = 0;
  step.jump = step.wantsJump = false;
  const next = swim(step) ?? run(step) ?? swing(step) ?? fall(step);
  state.mode = dead ? 'dead' : 'knockback';
  return next;
}
