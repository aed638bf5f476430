import { slipPastCorner } from '../corner-correction.js';
import type { Move } from '../footing.js';
import { landOnLadder } from '../ladders.js';
import { inAir, steer, type Step } from '../step.js';
import { JUMP_CUT } from '../tuning.js';

/** A step through the air that begins at `vy` px/s, and falls no faster than `fastest`. */
export function fly(step: Step, vy: number, fastest = Infinity): Move {
  const { settings, state, gravity, dt } = step;
  const { speed, airControl = 1, maxFall = Infinity, cornerCorrection } = settings;
  if (step.move && !state.wallJumpTime) state.wallJumpWay = 0;
  const move = state.wallJumpWay || step.move;
  const grip = move * state.momentumX < 0 ? Math.abs(move) * airControl : 0;
  const wanted = steer(step, move * speed, airControl, grip);

  if (vy <= 0) state.momentumY = 0;
  vy = Math.min(vy + gravity * dt, Math.max(maxFall, state.momentumY), fastest);
  if (step.ladders.length) vy = landOnLadder(step, vy);
  if (cornerCorrection && vy < 0) slipPastCorner(step, vy, cornerCorrection);
  const next = inAir(step, vy, wanted);
  state.mode = next.velocity.y < 0 ? 'jump' : 'fall';
  return next;
}

/** In the air with nothing else to do. Letting go of the key cuts a jump short. */
export function fall(step: Step): Move {
  const { state } = step;
  const vy = step.freeVy + state.owedFall;
  return fly(
    step,
    state.jumpSpeed && !step.jump ? Math.max(vy, state.carryY - state.jumpSpeed * JUMP_CUT) : vy,
  );
}
