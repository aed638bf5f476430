// Running and jumping in side view, for any upright body. Gravity points down the screen.
import type { Body, Fixture } from 'planck';
import { clamp, distance, type Point, subtract } from '../../math/point.js';
import { type Stance, takeStance } from './character-contacts.js';
import { type Motion, moveInAir, moveOnFloor, supportOf } from './footing.js';
import { surfacesAround } from './surfaces.js';
import type { Units } from '../units.js';

type Settings = {
  /** px/s. */
  speed: number;
  /** Pixels, with the key held. */
  jumpHeight: number;
  /** Tells platforms that a listener lets the body through, so that it does not stop short of their sides. */
  isOneWay?: (fixture: Fixture) => boolean;
};

/** All that a character remembers, as plain JSON. */
export type PlatformerState = Motion & {
  jumpHeld: boolean;
  /** px/s at which the present jump began, while it rises. */
  jumpSpeed: number;
  /** Seconds. */
  sinceGround: number;
  sincePress: number;
  /** px/s that the last step left. Any change since then came from outside. */
  vx: number;
  vy: number;
};

export type Character = { units: Units; body: Body; settings: Settings; state: PlatformerState };

/** Seconds after leaving a ledge in which a jump still works, and before landing in which a press still counts. */
export const GRACE = 0.1001;
const LONG_AGO = 1;
/** Letting go of the key while rising keeps this share of the speed. */
const JUMP_CUT = 0.4;
/** m/s. Smaller changes of velocity are rounding, or not worth keeping a body awake for. */
const NEGLIGIBLE = 0.002;

export function startingState(): PlatformerState {
  const motion = { grounded: false, carryX: 0, carryY: 0, ownX: 0, ownY: 0, floorX: 0 };
  return {
    ...motion,
    jumpHeld: false,
    jumpSpeed: 0,
    sinceGround: LONG_AGO,
    sincePress: LONG_AGO,
    vx: 0,
    vy: 0,
  };
}

export function noteVelocity({ units, body, state }: Character): void {
  const { x, y } = body.getLinearVelocity();
  state.vx = units.toPixels(x);
  state.vy = units.toPixels(y);
}

function stand(character: Character, { tread, seams, joins, sweeps }: Omit<Stance, 'afterStep'> = {}): void {
  noteVelocity(character);
  takeStance(character.body, { tread, seams, joins, sweeps, afterStep: () => noteVelocity(character) });
}

/** A throw from outside, such as a spring's, is neither held to the ground nor cut short like a jump. */
function acceptThrow(state: PlatformerState, velocity: Point, negligible: number): void {
  const change = subtract(velocity, { x: state.vx, y: state.vy });
  if (Math.abs(change.x) > negligible)
    state.carryX = clamp(state.carryX + change.x, Math.min(velocity.x, 0), Math.max(velocity.x, 0));
  if (Math.abs(change.y) <= negligible) return;
  state.jumpSpeed = 0;
  if (velocity.y >= state.carryY || change.y > 0) return;
  state.grounded = false;
  state.sinceGround = LONG_AGO;
}

/** Call it in place of `drive` before a step in which something else moves the character. It still does not bounce. */
export function suspend(character: Character, jumpHeld: boolean): void {
  Object.assign(character.state, startingState(), { jumpHeld });
  stand(character);
}

/** Sets a character's velocity for a step of `dt` seconds, and tells what it did. */
export function drive(
  character: Character,
  { move = 0, jump = false }: { move?: number; jump?: boolean },
  dt: number,
): { landed: boolean; jumped: boolean } {
  const { units, body, settings, state } = character;
  const pressed = jump && !state.jumpHeld;
  state.jumpHeld = jump;
  if (pressed) state.sincePress = 0;
  const velocity = units.toPixels(body.getLinearVelocity());
  const negligible = units.toPixels(NEGLIGIBLE);
  acceptThrow(state, velocity, negligible);
  const wantsJump = state.sincePress <= GRACE;
  if (!dt || (state.grounded && !body.isAwake() && !move && !wantsJump)) {
    stand(character, state.grounded ? { tread: 0 } : {});
    return { landed: false, jumped: false };
  }

  const { speed } = settings;
  const gravity = units.toPixels(body.getWorld().getGravity().y) * body.getGravityScale();
  const stride = {
    units,
    body,
    dt,
    speed,
    velocity,
    surfaces: surfacesAround(units, body, settings.isOneWay),
  };
  const wanted = clamp(move, -1, 1) * speed;
  const { floor, freeVy } = supportOf(stride, state);
  const landed = state.grounded && state.sinceGround > GRACE;
  state.sinceGround = state.grounded ? 0 : Math.min(state.sinceGround + dt, LONG_AGO);
  const jumped = wantsJump && state.sinceGround <= GRACE;
  state.sincePress = jumped ? LONG_AGO : Math.min(state.sincePress + dt, LONG_AGO);

  let vy = freeVy;
  if (state.grounded || vy >= state.carryY) state.jumpSpeed = 0;
  if (jumped) {
    state.jumpSpeed = Math.sqrt(2 * Math.max(gravity, 0) * settings.jumpHeight);
    state.grounded = false;
    state.sinceGround = LONG_AGO;
    // Half a step of gravity makes up for the solver's steps, so that the jump reaches its height.
    vy = state.carryY - state.jumpSpeed - (gravity * dt) / 2;
  } else if (state.jumpSpeed && !jump) vy = Math.max(vy, state.carryY - state.jumpSpeed * JUMP_CUT);

  const fall = { x: 0, y: gravity * dt };
  const next =
    floor && !jumped
      ? moveOnFloor(stride, state, floor, wanted, fall)
      : moveInAir(stride, state, vy + fall.y, wanted);
  // The step adds gravity itself.
  const start = subtract(next.velocity, fall);
  if (distance(start, velocity) > negligible || !state.grounded)
    body.setLinearVelocity(units.toMeters(start));
  stand(character, next);
  return { landed, jumped };
}
