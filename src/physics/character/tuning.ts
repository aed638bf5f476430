// All that decides how a character feels: the settings that a game gives, and the constants behind them.
// Constants that are lengths are in metres, so that they grow with the scene's scale.
import type { Units } from '../units.js';

export type DashSettings = {
  /** Pixels. */
  distance?: number;
  /** Seconds that it lasts. */
  time?: number;
  /** Seconds from the start of one dash until the next can start. */
  cooldown?: number;
};

/** What a character can do beyond running and jumping. docs/characters.md describes each. */
export type MoveSettings = {
  /** px/s², to speed up and to stop. Left out, it does both at once. */
  acceleration?: number;
  /** The share of its steering that applies in the air. */
  airControl?: number;
  /** Seconds after leaving a ledge or a wall in which a jump still works. */
  coyoteTime?: number;
  /** Seconds before landing in which a press still counts. */
  jumpBuffer?: number;
  airJumps?: number;
  /** px/s: the fastest fall while it presses on a wall. */
  wallSlide?: number;
  wallJump?: boolean;
  dash?: DashSettings;
  /** px/s. */
  maxFall?: number;
  /** Pixels by which a jump may clip a ceiling's corner and still slip past. */
  cornerCorrection?: number;
};

/** Seconds, unless the settings say otherwise. */
export const COYOTE_TIME = 0.1;
export const JUMP_BUFFER = 0.1;
/** Seconds in the air after which touching the ground counts as a landing. */
export const LANDING_TIME = 0.1;
/** Letting go of the key while rising keeps this share of the jump's speed. */
export const JUMP_CUT = 0.4;
/** Seconds after a wall jump in which steering is ignored. */
export const WALL_JUMP_TIME = 0.15;
/** A wall's normal points up or down by less than this: it leans by 15 degrees at the most. */
export const WALL_LEAN = 0.26;
/** The share of a jump's height that a stomp bounces. */
export const STOMP_BOUNCE = 0.5;

/** m/s² at which the ground, or steering against it, takes momentum away. */
export const BRAKING = 60;
/** Seconds. A knockback takes the controls away until the ground could have stopped it, but no longer than this. */
export const LONGEST_KNOCKBACK = 0.5;
/** The share of gravity with which steering pumps a swing. Held, it keeps a rope 11 degrees from upright. */
export const SWING_PUMP = 0.2;

/** The share of a stick's travel that takes hold of a ladder. */
export const PUSHED = 0.5;
/** Shares of the running speed. A swimmer that does nothing floats up. */
export const CLIMBING_SPEED = 0.75;
export const SWIMMING_SPEED = 0.6;
export const FLOATING_SPEED = 0.2;
/** Shares of a character's height that are under water when it begins to swim, and when it floats. */
export const SWIMMING_DEPTH = 0.5;
export const FLOATING_DEPTH = 0.65;
/** The share of a plunge's speed that water takes away in a second. */
export const WATER_DRAG = 8;

/** The distance is 160 px at 30 px/m. */
export function dashOf(units: Units, given: DashSettings): Required<DashSettings> {
  const { distance = (160 * units.pixelsPerMeter) / 30, time = 0.15, cooldown = 0.5 } = given;
  return { distance, time, cooldown };
}
