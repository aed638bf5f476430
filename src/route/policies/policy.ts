import { distance } from '../../math/point.js';
import type { Body } from '../../physics/body.js';
import type { Grab } from '../../rules/entity.js';
import type { Input } from '../../rules/input.js';
import { TICK, TICKS_PER_SECOND } from '../../sim/tick.js';
import type { GameWorld } from '../../rules/world.js';
import { feetOf, placeSizeOf, playerSettings, speedOf } from '../player.js';
import type { Work } from '../work.js';

/** Ticks. */
export const LONGEST_WALK = TICKS_PER_SECOND;
export const LONGEST_WAIT = 60 * TICKS_PER_SECOND;
/** Ticks for which a move may get nowhere. */
const PATIENCE = 6;

/** What the caller has told the search of its game. */
export type Game = {
  hasRules: boolean;
  actions: readonly string[];
  moves: readonly (readonly Input[])[];
  grab: Grab;
};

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
  /** The button that it holds down, which may change a flight, as a glider does. */
  holds?: string;
  /** Whether it leaves enemies alone that come near. */
  holdsFire?: boolean;
};

/** How one kind of game is played. Each method is about the world as it now is. */
export type Policy = {
  /** The body that has to get to the target: the player, or a shot. */
  agent(world: GameWorld): Body | undefined;
  /** Equal for states that are much the same, as far as the agent goes. */
  place(world: GameWorld): string;
  /** The slow part of the next two. Run it before either. */
  prepare?(world: GameWorld): Work;
  /** A guess at the seconds that are still to play. */
  estimate(world: GameWorld): number;
  /** The most promising first. It is seeking until a route has been found. */
  moves(world: GameWorld, isSeeking: boolean): Move[];
};

export function* hold(input: Input, ticks: number): Generator<Input> {
  for (let tick = 0; tick < ticks; tick++) yield input;
}

/** Pixels. A player that moves less in a tick is stuck. */
function creepOf(world: GameWorld): number {
  const { radius, acceleration = Infinity } = playerSettings(world);
  return Math.min(radius / 100, (speedOf(world) * TICK) / 10, acceleration * TICK * TICK);
}

/**
 * What `next` gives for so many ticks, and then on until the player has crossed a place, as long as it gets further.
 * So a slow player, a swimmer and one that runs against a belt all come to somewhere new.
 */
export function* stroll(world: GameWorld, ticks: number, next: () => Input | undefined): Generator<Input> {
  const start = feetOf(world);
  const [size, creep] = [placeSizeOf(world), creepOf(world)];
  let furthest = 0;
  for (let tick = 0; tick < LONGEST_WAIT; tick++) {
    const input = next();
    if (!input) return;
    yield input;
    const gone = distance(start, feetOf(world));
    if (tick + 1 >= ticks && (gone > size - creep || gone < furthest + creep)) return;
    furthest = Math.max(furthest, gone);
  }
}

/** The same inputs, cut short once they no longer move the player. */
export function* untilStuck(world: GameWorld, inputs: Iterable<Input>): Generator<Input> {
  const creep = creepOf(world);
  let stuck = 0;
  for (const input of inputs) {
    const { x, y } = feetOf(world);
    yield input;
    const feet = feetOf(world);
    stuck = Math.abs(feet.x - x) + Math.abs(feet.y - y) < creep ? stuck + 1 : 0;
    if (stuck >= PATIENCE) return;
  }
}
