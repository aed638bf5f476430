// What comes from outside. A push adds to a character's momentum, and a velocity that is set takes the place of its own.
//
// A game that sets `{ x: 300, y: vy }` in every step means to fix x and to leave y alone, yet after the first step
// neither differs from what the body has. So while a game sets the velocity, each step leaves it off by `MARK`.
// A number that was only read and handed back still bears that mark, and a number of the game's own does not.
import { approach, clampBetween, type Point } from '../../math/point.js';
import { type Controller, type ControllerState, countDown, leaveGround, NEGLIGIBLE } from './controller.js';

/** m/s. Far too small to see, and far larger than rounding. */
const MARK = 1e-9;

type Moved = Pick<Controller, 'units' | 'body' | 'state'>;

export function noteVelocity({ units, body, state }: Moved): void {
  const { x, y } = body.getLinearVelocity();
  state.vx = units.toPixels(x);
  state.vy = units.toPixels(y);
}

/** Call it after each step. */
export function markVelocity({ body, state }: Moved): void {
  if (!state.isMarked) return;
  body.setAwake(true);
  const velocity = body.getLinearVelocity();
  velocity.x += MARK;
  velocity.y += MARK;
}

/** The part of a speed that is momentum, for a character that runs at `run`. */
export function beyondRun(speed: number, run: number): number {
  return speed - clampBetween(run, 0, speed);
}

/** A throw is neither held to the ground nor cut short like a jump. */
function acceptThrow(state: ControllerState, vy: number, change: number): void {
  if (state.mode === 'climb') state.mode = 'fall';
  state.jumpSpeed = 0;
  state.momentumY = change > 0 ? Math.max(vy, 0) : 0;
  if (vy < state.carryY && change < 0) leaveGround(state);
}

/** Takes any change of velocity since the last step as momentum. */
export function acceptPush(controller: Moved): void {
  const { units, state } = controller;
  const { vx, vy } = state;
  noteVelocity(controller);
  const x = state.vx - vx;
  const y = state.vy - vy;
  const negligible = units.toPixels(NEGLIGIBLE);
  if (Math.abs(x) > negligible) {
    state.momentumX += x;
    if (state.isSetX) state.setX += x;
  }
  if (Math.abs(y) <= negligible) return;
  if (state.isSetY) state.setY += y;
  acceptThrow(state, state.vy, y);
  // A dash allows no rise or fall, so a hard one has to end it.
  if (Math.abs(y) > Math.abs(state.dashX) / 4) state.dashTime = 0;
}

/** What is beyond its own running becomes momentum. Returns whether y is new, which each view takes in its own way. */
function holdVelocity({ units, state }: Moved, { x, y }: Point, seconds: number): boolean {
  const [isNewX, isNewY] = [x - state.vx, y - state.vy].map(
    (change) => Math.abs(change) > units.toPixels(MARK / 2),
  );
  if (isNewX) {
    if (!state.grounded) state.carryX = 0;
    state.momentumX = beyondRun(x - state.carryX, state.runX);
    state.runX = x - state.carryX - state.momentumX;
  }
  if (isNewX || isNewY) state.dashTime = 0;
  state.isSetX ||= isNewX || !state.isMarked;
  state.isSetY ||= isNewY || !state.isMarked;
  state.setTime = Math.max(seconds, Number.MIN_VALUE);
  state.setX = state.vx = x;
  state.setY = state.vy = y;
  return isNewY;
}

/** Call it just before the body is given this velocity, in px/s. It keeps exactly that for `seconds`, or one step at least. */
export function acceptVelocity(controller: Moved, velocity: Point, seconds: number): void {
  const { state } = controller;
  acceptPush(controller);
  const change = velocity.y - state.vy;
  if (Math.abs(change) > controller.units.toPixels(MARK / 2)) {
    acceptThrow(state, velocity.y, change);
    state.owedFall = 0;
  }
  holdVelocity(controller, velocity, seconds);
}

/** The same in top-down view, where y is like x. */
export function acceptTopDownVelocity(controller: Moved, velocity: Point, seconds: number): void {
  const { state } = controller;
  if (!holdVelocity(controller, velocity, seconds)) return;
  state.momentumY = beyondRun(velocity.y, state.runY);
  state.runY = velocity.y - state.momentumY;
}

/** Call it once a step has been planned. */
export function spendSetTime(state: ControllerState, dt: number): void {
  state.isMarked = state.setTime > 0;
  state.setTime = countDown(state.setTime, dt);
  if (!state.setTime) state.isSetX = state.isSetY = false;
}

/** Brings the sideways momentum nearer to `drift` by `braking` px/s, and returns its mean over the step. */
export function brake(state: ControllerState, drift: number, braking: number): number {
  const before = state.momentumX;
  state.momentumX = approach(before, drift, braking);
  return (before + state.momentumX) / 2;
}
