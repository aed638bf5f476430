/** One behaviour. Its state is plain JSON that it changes in place, and that the simulation looks after. */
export type RuleOver<World, Input, Event, State> = {
  name: string;
  /** Raise it when the rule's results change, so that an older recording can say why it differs. */
  version?: number;
  /** Gives the state, once every body of the scene is there. */
  start?(world: World): State;
  /** Runs in each tick before the physics. */
  before?(world: World, state: State, input: Input): void;
  /** Runs after the physics, with the tick's events so far. */
  after?(world: World, state: State, events: Event[]): void;
};
