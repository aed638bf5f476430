import { launchSpeed } from '../../../math/ballistics.js';
import { type Controller, gravityOn, isWithin, leaveGround, LONG_AGO, refill } from '../controller.js';
import type { Move } from '../footing.js';
import type { Step } from '../step.js';
import { COYOTE_TIME, STOMP_BOUNCE, WALL_JUMP_TIME } from '../tuning.js';
import { fly } from './fall.js';

/** Half a step of gravity makes up for the solver's steps, so that a jump reaches its height. */
function takeOffVy(carryY: number, speed: number, gravity: number, dt: number): number {
  return carryY - speed - (gravity * dt) / 2;
}

/** A full jump, measured from what carries the character. */
export function takeOff(step: Step): Move {
  const { settings, state, gravity, dt } = step;
  step.jumped = true;
  leaveGround(state);
  state.sincePress = state.sinceWall = LONG_AGO;
  state.swinging = false;
  state.jumpSpeed = launchSpeed(gravity, settings.jumpHeight);
  return fly(step, takeOffVy(state.carryY, state.jumpSpeed, gravity, dt));
}

/** The first step of a jump: from the ground or a ladder if it can, or else from a wall, or else from the air. */
export function jump(step: Step): Move | undefined {
  const { settings, state } = step;
  if (!step.wantsJump) return undefined;
  const { coyoteTime = COYOTE_TIME, airJumps = 0 } = settings;
  if (state.mode === 'climb' || isWithin(state.sinceGround, coyoteTime)) return takeOff(step);
  if (settings.wallJump && isWithin(state.sinceWall, coyoteTime)) {
    state.facing = state.wallJumpWay = -state.lastWall;
    state.wallJumpTime = WALL_JUMP_TIME;
    state.runX = state.wallJumpWay * settings.speed;
    state.carryX = state.momentumX = 0;
  } else if (state.airJumpsUsed < airJumps) state.airJumpsUsed++;
  else return undefined;
  state.carryY = 0;
  return takeOff(step);
}

/** The bounce off what a character has stomped on. Call it between steps of `dt` seconds. */
export function bounce(controller: Controller, dt: number): void {
  const { units, body, settings, state } = controller;
  const gravity = gravityOn(controller);
  const vy = takeOffVy(0, launchSpeed(gravity, STOMP_BOUNCE * settings.jumpHeight), gravity, dt);
  body.setLinearVelocity({ x: body.getLinearVelocity().x, y: units.toMeters(vy) });
  state.vy = vy;
  leaveGround(state);
  refill(state);
  state.carryY = state.jumpSpeed = state.dashTime = 0;
  state.mode = 'jump';
}
