// The controller in side view, for any upright body. Gravity points down the screen.
import { clamp, distance, subtract } from '../../math/point.js';
import { takeStance } from './character-contacts.js';
import {
  type Controller,
  countDown,
  countUp,
  gravityOn,
  isWithin,
  type Ladder,
  NEGLIGIBLE,
  type Orders,
  refill,
  forgetMotion,
} from './controller.js';
import { type Move, supportOf } from './footing.js';
import { standOnLadder } from './ladders.js';
import { climb } from './modes/climb.js';
import { dash } from './modes/dash.js';
import { fall } from './modes/fall.js';
import { jump } from './modes/jump.js';
import { helpless } from './modes/knockback.js';
import { run } from './modes/run.js';
import { feelWalls, slide } from './modes/slide.js';
import { swim } from './modes/swim.js';
import { canSwing, keepSwing, swing } from './modes/swing.js';
import { acceptPush, markVelocity, noteVelocity, spendSetTime } from './momentum.js';
import type { ModeStep, Step } from './step.js';
import { surfacesAround } from './surfaces.js';
import { COYOTE_TIME, dashOf, JUMP_BUFFER, LANDING_TIME } from './tuning.js';

/** The first that applies moves the character. If none does, it falls. */
const MODES: ModeStep[] = [helpless, dash, swim, jump, climb, run, swing, slide];
const NO_LADDERS: readonly Ladder[] = [];

function stand(controller: Controller, { velocity, tread, seams, joins, sweeps }: Partial<Move>): void {
  const { units, body, state } = controller;
  function afterStep(): void {
    markVelocity(controller);
    noteVelocity(controller);
    if (velocity && !state.grounded && !state.swinging && canSwing(body))
      state.swinging = distance(velocity, { x: state.vx, y: state.vy }) > units.toPixels(NEGLIGIBLE);
  }
  noteVelocity(controller);
  takeStance(body, { tread, seams, joins, sweeps, afterStep });
}

/** Call it in place of `drive` before a step in which something else moves the character. It still does not bounce. */
export function suspend(controller: Controller, { jump = false, dash = false, dead }: Orders): void {
  forgetMotion(controller.state);
  Object.assign(controller.state, { mode: dead ? 'dead' : 'knockback', jumpHeld: jump, dashHeld: dash });
  stand(controller, {});
}

/** Whether the character sleeps on the ground, and nothing gives it a reason to wake. */
function isResting({ body, state }: Controller, orders: Orders): boolean {
  if (!state.grounded || body.isAwake() || state.momentumX || state.setTime || state.knockbackTime)
    return false;
  return !orders.move && !orders.dash && !orders.water && !(orders.moveY && orders.ladders?.length);
}

function stepOf(controller: Controller, orders: Orders, wantsJump: boolean, dt: number): Step {
  const { units, body, settings, state, isOneWay } = controller;
  const move = clamp(orders.move ?? 0, -1, 1);
  if (move && !state.wallJumpTime && !state.knockbackTime) state.facing = Math.sign(move);
  const burst = settings.dash && (state.dashTime || state.mode === 'dash') && dashOf(units, settings.dash);
  const stride = {
    units,
    body,
    dt,
    speed: burst ? burst.distance / burst.time : settings.speed + Math.abs(state.momentumX),
    velocity: { x: state.vx, y: state.vy },
    surfaces: surfacesAround(units, body, isOneWay),
  };
  const wasHeld = state.grounded || state.mode === 'climb';
  const { floor, freeVy } = supportOf(stride, state);
  // prettier-ignore
  const step: Step = {
    units, body, settings, state, isOneWay, stride, dt, gravity: gravityOn(controller),
    move, moveY: clamp(orders.moveY ?? 0, -1, 1), jump: !!orders.jump, wantsJump: wantsJump && !state.isSetY,
    dash: !!orders.dash && !state.isSetX, facing: orders.facing ?? state.facing, dead: !!orders.dead,
    ladders: orders.ladders ?? NO_LADDERS, water: orders.water, floor, ladderTop: undefined, freeVy, jumped: false,
  };
  if (step.ladders.length) standOnLadder(step, wasHeld);
  return step;
}

function moveOf(step: Step): Move {
  for (const mode of MODES) {
    const move = mode(step);
    if (move) return move;
  }
  return fall(step);
}

/** Sets a character's velocity for a step of `dt` seconds, and tells what it did. */
export function drive(
  controller: Controller,
  orders: Orders,
  dt: number,
): { landed: boolean; jumped: boolean } {
  const { units, body, settings, state } = controller;
  const { coyoteTime = COYOTE_TIME, jumpBuffer = JUMP_BUFFER } = settings;
  if (orders.jump && !state.jumpHeld) state.sincePress = 0;
  state.jumpHeld = !!orders.jump;
  state.dashHeld &&= !!orders.dash;
  state.dashCooldown = countDown(state.dashCooldown, dt);
  acceptPush(controller);
  const wantsJump = isWithin(state.sincePress, jumpBuffer);
  if (!dt || (!wantsJump && isResting(controller, orders))) {
    if (dt) state.mode = orders.dead ? 'dead' : 'idle';
    stand(controller, state.grounded ? { tread: 0 } : {});
    return { landed: false, jumped: false };
  }

  const step = stepOf(controller, orders, wantsJump, dt);
  const landed = state.grounded && !isWithin(state.sinceGround, LANDING_TIME);
  state.sinceGround = state.grounded ? 0 : countUp(state.sinceGround, dt, Math.max(coyoteTime, LANDING_TIME));
  state.sincePress = countUp(state.sincePress, dt, jumpBuffer);
  if (state.swinging) keepSwing(step);
  if (state.grounded) refill(state);
  if (state.grounded || step.freeVy >= state.carryY) state.jumpSpeed = 0;
  feelWalls(step);
  const next = moveOf(step);

  state.dashHeld = !!orders.dash;
  state.wallJumpTime = countDown(state.wallJumpTime, dt);
  state.knockbackTime = countDown(state.knockbackTime, dt);
  state.owedFall = state.isSetY && !state.grounded ? state.owedFall + step.gravity * dt : 0;
  spendSetTime(state, dt);
  // The step adds gravity itself.
  const start = subtract(next.velocity, { x: 0, y: step.gravity * dt });
  if (distance(start, step.stride.velocity) > units.toPixels(NEGLIGIBLE) || !state.grounded)
    body.setLinearVelocity(units.toMeters(start));
  stand(controller, next);
  return { landed, jumped: step.jumped };
}
