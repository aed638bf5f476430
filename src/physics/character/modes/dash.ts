import type { Point } from '../../../math/point.js';
import { type Controller, countDown, NEGLIGIBLE } from '../controller.js';
import { type Move, moveInAir, moveOnFloor } from '../footing.js';
import type { Step } from '../step.js';
import { dashOf } from '../tuning.js';

/** Begins a dash along the unit vector `way`, for a key that is down, if that is a new press and a dash is ready. */
export function startDash({ units, settings, state }: Controller, way: Point): void {
  if (state.dashHeld || !settings.dash || state.dashUsed || state.dashCooldown || state.dashTime) return;
  const { distance, time, cooldown } = dashOf(units, settings.dash);
  state.dashX = (way.x * distance) / time;
  state.dashY = (way.y * distance) / time;
  state.dashTime = time;
  state.dashCooldown = cooldown;
}

/** Spends a step of the dash, and returns the share of its speed to use. The last step may need only a part. */
export function spendDash({ state }: Controller, dt: number): number {
  const share = Math.min(state.dashTime / dt, 1);
  state.dashTime = countDown(state.dashTime, dt);
  state.mode = 'dash';
  return share;
}

/** A level dash with no gravity. It goes up a slope, but neither down one nor round a ledge's corner. */
export function dash(step: Step): Move | undefined {
  const { units, settings, state, stride, floor, move, gravity, dt } = step;
  if (step.dash) startDash(step, { x: Math.sign(move) || step.facing, y: 0 });
  if (!state.dashTime) return undefined;
  state.dashUsed = !state.grounded;
  state.jumpSpeed = state.wallJumpWay = 0;
  state.runX = move * settings.speed;
  if (state.momentumX * state.dashX < 0) state.momentumX = 0;
  if (!state.grounded) state.carryX = state.carryY = 0;
  const wanted = state.dashX * spendDash(step, dt);
  const uphill = floor && moveOnFloor(stride, state, floor, wanted, { x: 0, y: gravity * dt });
  const isLevel = state.ownY <= units.toPixels(NEGLIGIBLE);
  return { ...(uphill && isLevel ? uphill : moveInAir(stride, state, state.carryY, wanted)), sweeps: true };
}
