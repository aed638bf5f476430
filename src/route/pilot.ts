import type { Body } from '../physics/body.js';
import type { Input } from '../sim/input.js';
import type { SimWorld } from '../sim/world.js';

/** Something to try from a place. */
export type Move = {
  /** Gives one input a tick, and looks at the world in between. */
  play(world: SimWorld): Iterable<Input>;
  /** Seconds by which it ranks behind the place's most promising move. */
  doubt: number;
  /** Whether it is given up on joining a flight that has been made before. */
  yields?: boolean;
  /** Whether it is another move over again, after a wait. */
  isRetry?: boolean;
};

/** How one kind of game is played. Each method is about the world as it now is. */
export type Pilot = {
  /** The body whose way is followed. */
  hero(world: SimWorld): Body | undefined;
  /** Equal for states that are much the same, as far as the hero goes. */
  place(world: SimWorld): string;
  /** A guess at the seconds that are still to play. */
  estimate(world: SimWorld): number;
  /** The most promising first. */
  moves(world: SimWorld): Move[];
};

export function* hold(input: Input, ticks: number): Generator<Input> {
  for (let tick = 0; tick < ticks; tick++) yield input;
}
