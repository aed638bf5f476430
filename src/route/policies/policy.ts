import type { Body } from '../../physics/body.js';
import type { Input } from '../../rules/input.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import type { GameWorld } from '../../rules/world.js';
import { playerBodyOf } from '../player.js';

/** Ticks. */
export const LONGEST_WALK = TICKS_PER_SECOND;
export const LONGEST_WAIT = 60 * TICKS_PER_SECOND;
/** Ticks for which a move may get nowhere. */
const PATIENCE = 6;

/** Something to try from a place. */
export type Move = {
  /** Gives one input a tick, and looks at the world in between. */
  play(world: GameWorld): Iterable<Input>;
  /** Seconds by which it ranks behind the place's most promising move. */
  penalty: number;
  /** Whether it is given up on joining a flight that has been made before. */
  endsOnKnownFlight?: boolean;
  /** Whether it is tried only on the first visit to a place. */
  isRare?: boolean;
  /** Whether it is another move over again, after a wait. */
  isRetry?: boolean;
};

/** How one kind of game is played. Each method is about the world as it now is. */
export type Policy = {
  /** The body that has to get to the target: the player, or a shot. */
  agent(world: GameWorld): Body | undefined;
  /** Equal for states that are much the same, as far as the agent goes. */
  place(world: GameWorld): string;
  /** A guess at the seconds that are still to play. */
  estimate(world: GameWorld): number;
  /** The most promising first. It is seeking until a route has been found. */
  moves(world: GameWorld, isSeeking: boolean): Move[];
};

export function* hold(input: Input, ticks: number): Generator<Input> {
  for (let tick = 0; tick < ticks; tick++) yield input;
}

/** The same inputs, cut short once they no longer move the player. */
export function* untilStuck(world: GameWorld, inputs: Iterable<Input>): Generator<Input> {
  let stuck = 0;
  for (const input of inputs) {
    const { x, y } = playerBodyOf(world);
    yield input;
    const player = playerBodyOf(world);
    const moved = Math.abs(player.x - x) + Math.abs(player.y - y);
    stuck = moved < player.reach / 100 ? stuck + 1 : 0;
    if (stuck >= PATIENCE) return;
  }
}
