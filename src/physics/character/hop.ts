// The jump as seen from above, in pixels and seconds: the body stays on the ground, and trees let it through.
import type { Point } from '../../math/point.js';

export type HopState = {
  /** Pixels above the ground. It lifts only the drawing. */
  jumpHeight: number;
  /** px/s, upwards. */
  jumpSpeed: number;
  airborne: boolean;
  jumpHeld: boolean;
  /** The last place clear of every tree. */
  safeX: number;
  safeY: number;
};

/** Pixels. It absorbs the rounding in a sum of many steps. */
const GROUND = 1e-6;

export function restingHop(): HopState {
  return { jumpHeight: 0, jumpSpeed: 0, airborne: false, jumpHeld: false, safeX: 0, safeY: 0 };
}

/** Where a body that lands in a tree is put back. */
export function safePlaceIn({ safeX, safeY }: HopState): Point {
  return { x: safeX, y: safeY };
}

function markSafe(state: HopState, { x, y }: Point): void {
  state.safeX = x;
  state.safeY = y;
}

/** Call before a step. Returns whether a jump begins. */
export function takeOff(state: HopState, jump: boolean, jumpSpeed: number, place: Point): boolean {
  const begins = jump && !state.jumpHeld && !state.airborne;
  state.jumpHeld = jump;
  if (!begins) return false;
  state.airborne = true;
  state.jumpSpeed = jumpSpeed;
  markSafe(state, place);
  return true;
}

/** Call after a step in the air. `clearPlace` is where the body is, unless that is in a tree. Returns whether it lands. */
export function fly(
  state: HopState,
  jumpGravity: number,
  dt: number,
  clearPlace: Point | undefined,
): boolean {
  state.jumpHeight += state.jumpSpeed * dt;
  state.jumpSpeed -= jumpGravity * dt;
  if (clearPlace) markSafe(state, clearPlace);
  if (state.jumpHeight > GROUND) return false;
  state.airborne = false;
  state.jumpHeight = state.jumpSpeed = 0;
  return true;
}

/** Metres. A body that rests against a tree overlaps it by less than this. */
export const RESTING_DEPTH = 0.03;
