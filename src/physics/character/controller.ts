// What the controller works on: a character's body, settings, orders and state.
import type { Body, Fixture } from 'planck';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { Units } from '../units.js';
import type { Footing } from './footing.js';
import type { MoveSettings } from './tuning.js';

export const MODES = [
  'idle',
  'run',
  'jump',
  'fall',
  'climb',
  'slide',
  'dash',
  'swim',
  'knockback',
  'dead',
] as const;
/** A character is in exactly one. */
export type Mode = (typeof MODES)[number];

type ControllerSettings = MoveSettings & {
  /** px/s. */
  speed: number;
  /** Pixels, with the key held. */
  jumpHeight: number;
};

/** In pixels, with its velocity in px/s if it moves. */
export type Ladder = Rect & { vx?: number; vy?: number };

export type Water = {
  /** Pixels from the surface down to the character's feet. */
  depth: number;
  /** px/s. */
  flow?: Point;
};

/** What a character is asked to do in one step, and what its owner knows of its surroundings. */
export type Orders = {
  /** From -1 (left) to 1 (right). */
  move?: number;
  /** From -1 (up) to 1 (down). */
  moveY?: number;
  jump?: boolean;
  dash?: boolean;
  /** -1 or 1, for one that faces where it aims and not where it last moved. */
  facing?: number;
  dead?: boolean;
  /** At least those that it could touch in this step. */
  ladders?: readonly Ladder[];
  water?: Water;
};

/** All that a character remembers, as flat JSON. Speeds are in px/s, times in seconds, and a side is -1, 0 or 1. */
export type ControllerState = Footing & {
  mode: Mode;
  /** The side that it last steered to. */
  facing: number;
  /** Its velocity is the sum of its own running and the momentum that came from outside. */
  runX: number;
  runY: number;
  momentumX: number;
  /** In side view gravity works on the body itself, and this is only how fast it was thrown down. */
  momentumY: number;
  /** The velocity that the last step left. Any change since then came from outside. */
  vx: number;
  vy: number;

  /** How long a velocity that was set from outside still takes the place of its own, and on which axes. */
  setTime: number;
  isSetX: boolean;
  isSetY: boolean;
  setX: number;
  setY: number;
  /** Whether its velocity bears the mark that momentum.ts explains. */
  isMarked: boolean;
  /** What gravity would have added meanwhile. It is added afterwards, so a throw keeps its arc. */
  owedFall: number;
  /** Whether a joint has taken its weight since it last stood. */
  swinging: boolean;

  jumpHeld: boolean;
  /** The speed at which the present jump began, while it rises. */
  jumpSpeed: number;
  sinceGround: number;
  sincePress: number;
  airJumpsUsed: number;

  /** The side on which it touches a wall, and on which it last did in the air. */
  wall: number;
  lastWall: number;
  sinceWall: number;
  /** The side that a wall jump carries it to until it steers, and how long steering is still ignored. */
  wallJumpWay: number;
  wallJumpTime: number;

  dashHeld: boolean;
  /** Whether it has dashed in this time in the air. */
  dashUsed: boolean;
  dashTime: number;
  dashCooldown: number;
  dashX: number;
  dashY: number;

  knockbackTime: number;
};

export type Controller = {
  units: Units;
  body: Body;
  settings: ControllerSettings;
  state: ControllerState;
  /** Tells platforms that a listener lets the body through, so that it does not stop short of their sides. */
  isOneWay: (fixture: Fixture) => boolean;
};

/** Seconds. A count of the time since something jumps to this once it no longer matters, so the state comes to rest. */
export const LONG_AGO = 1e9;
/** Seconds. It absorbs the rounding in a sum of steps. */
const TIME_SLACK = 1e-4;
/** m/s. Smaller changes of velocity are rounding, or not worth keeping a body awake for. */
export const NEGLIGIBLE = 0.002;

export function startingState(): ControllerState {
  // prettier-ignore
  return {
    mode: 'idle', facing: 1,
    grounded: false, carryX: 0, carryY: 0, ownX: 0, ownY: 0, floorX: 0,
    runX: 0, runY: 0, momentumX: 0, momentumY: 0, vx: 0, vy: 0,
    setTime: 0, isSetX: false, isSetY: false, setX: 0, setY: 0, isMarked: false, owedFall: 0, swinging: false,
    jumpHeld: false, jumpSpeed: 0, sinceGround: LONG_AGO, sincePress: LONG_AGO, airJumpsUsed: 0,
    wall: 0, lastWall: 0, sinceWall: LONG_AGO, wallJumpWay: 0, wallJumpTime: 0,
    dashHeld: false, dashUsed: false, dashTime: 0, dashCooldown: 0, dashX: 0, dashY: 0,
    knockbackTime: 0,
  };
}

export function countDown(time: number, dt: number): number {
  return time - dt > TIME_SLACK ? time - dt : 0;
}

export function isWithin(since: number, limit: number): boolean {
  return since <= limit + TIME_SLACK;
}

export function countUp(since: number, dt: number, limit: number): number {
  return isWithin(since, limit) ? since + dt : LONG_AGO;
}

/** Ground, a ladder, water and a stomp give back the air jumps and the dash. */
export function refill(state: ControllerState): void {
  state.airJumpsUsed = state.wallJumpWay = state.wallJumpTime = 0;
  state.dashUsed = state.swinging = false;
  state.sinceWall = LONG_AGO;
}

/** Equal for two characters in the air that have the same moves left. The route search tells flights apart by it. */
export function spentMovesOf({ airJumpsUsed, dashUsed, dashCooldown }: ControllerState): string {
  return `${airJumpsUsed} ${dashUsed || dashCooldown > 0}`;
}

export function leaveGround(state: ControllerState): void {
  state.grounded = false;
  state.sinceGround = LONG_AGO;
}

/** px/s². */
export function gravityOn({ units, body }: Controller): number {
  return units.toPixels(body.getWorld().getGravity().y) * body.getGravityScale();
}

export function sideOf(side: number): 'left' | 'right' | undefined {
  return side ? (side < 0 ? 'left' : 'right') : undefined;
}

/** For a character that something else has moved or stopped. It keeps only the keys that it holds, and where it faces. */
export function forgetMotion(state: ControllerState): void {
  const { mode, facing, jumpHeld, dashHeld, dashCooldown } = state;
  Object.assign(state, startingState(), { mode, facing, jumpHeld, dashHeld, dashCooldown });
}
