import { refill } from '../controller.js';
import { boundsOf } from '../clearance.js';
import type { Move } from '../footing.js';
import { inAir, onFloor, steer, type Step } from '../step.js';
import { FLOATING_DEPTH, FLOATING_SPEED, SWIMMING_DEPTH, SWIMMING_SPEED, WATER_DRAG } from '../tuning.js';
import { takeOff } from './jump.js';

/** In water. It floats up by itself, the jump key swims up, and with its head out it jumps as from the ground. */
export function swim(step: Step): Move | undefined {
  const { units, body, settings, state, water, floor, dt } = step;
  if (!water || state.jumpSpeed) return undefined;
  const { depth, flow = { x: 0, y: 0 } } = water;
  const { height } = boundsOf(units, body);
  if (depth < SWIMMING_DEPTH * height) return undefined;
  refill(state);
  if (!state.grounded) state.carryX = state.carryY = 0;
  if (step.wantsJump && depth < height) return takeOff(step);

  state.mode = 'swim';
  const speed = SWIMMING_SPEED * settings.speed;
  const stroke = step.jump ? -speed : step.moveY * speed || -FLOATING_SPEED * settings.speed;
  // It nears the surface slowly enough not to bob over it.
  const target = flow.y + Math.max(stroke, ((FLOATING_DEPTH * height - depth) * WATER_DRAG) / 4);
  const wanted = steer(step, step.move * speed, 1, 1, flow.x);
  if (floor && target >= 0) return onFloor(step, floor, wanted);
  if (target < 0) state.grounded = false;
  return inAir(step, step.freeVy + (target - step.freeVy) * Math.min(WATER_DRAG * dt, 1), wanted);
}
