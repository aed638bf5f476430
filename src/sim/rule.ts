import type { SimEvent } from './events.js';
import type { CheckedInput } from './input.js';

/** One behaviour. Its state is plain JSON that it changes in place, and the simulation looks after. */
export type RuleOver<World, State> = {
  name: string;
  /** Gives the state, once every body of the scene is there. */
  start?(world: World): State;
  /** Runs in each tick before the physics. */
  before?(world: World, state: State, input: CheckedInput): void;
  /** Runs after the physics, with the tick's events so far. */
  after?(world: World, state: State, events: SimEvent[]): void;
};
