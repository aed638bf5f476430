// The most that a flight can do, with all the moves that the player has left. It only guides the search.
import { launchSpeed } from '../../math/ballistics.js';
import type { GameWorld } from '../../rules/world.js';
import { gravityOn, playerSettings, speedOf } from '../player.js';
import { dashLengthOf } from '../policies/buttons.js';

/** More air jumps than this count as this many. */
export const MOST_AIR_JUMPS = 8;
/** The most air jumps that a game's rules are hoped to give. */
export const HOPED_JUMPS = 3;

/** What the player can do in the air. Speeds are in px/s, and `dash` is a length. */
export type Abilities = Record<
  'speed' | 'gravity' | 'jumpSpeed' | 'airJumps' | 'dash' | 'maxFall',
  number
> & { wallJump: boolean };

/** One arc that holds every flight from a start. `lead` is the pixels that it goes sideways without falling. */
export type Launch = Record<'speed' | 'vy' | 'gravity' | 'lead' | 'maxFall', number>;

export function abilitiesOf(world: GameWorld): Abilities {
  const { jumpHeight, airJumps = 0, maxFall = Infinity, wallJump = false } = playerSettings(world);
  const gravity = gravityOn(world);
  const jumpSpeed = launchSpeed(gravity, jumpHeight);
  return {
    speed: speedOf(world),
    gravity,
    jumpSpeed,
    airJumps,
    dash: dashLengthOf(world),
    maxFall,
    wallJump,
  };
}

/** Jumps in a row get furthest if they last equally long, and n of those end where one does under an nth of the gravity. */
export function launchOf(
  { speed, gravity, jumpSpeed, airJumps, dash, maxFall }: Abilities,
  vy: number,
): Launch {
  const jumps = Math.min(airJumps, MOST_AIR_JUMPS);
  if (jumps <= 0) return { speed, vy, gravity, lead: dash, maxFall };
  const arcs = jumps + (vy < 0 ? 1 : 0);
  const rise = Math.min(vy, 0);
  const up = Math.sqrt((rise * rise + jumps * jumpSpeed * jumpSpeed) / arcs);
  return { speed, vy: -up, gravity: gravity / arcs, lead: dash, maxFall };
}

/** Pixels down, after so many seconds. */
export function dropOf({ vy, gravity, maxFall }: Launch, seconds: number): number {
  const speeding = Math.min(seconds, Math.max((maxFall - vy) / gravity, 0));
  const drop = vy * speeding + (gravity * speeding * speeding) / 2;
  return speeding < seconds ? drop + maxFall * (seconds - speeding) : drop;
}
