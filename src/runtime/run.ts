import type { Rule } from '../rules/public/rule.js';
import { Simulation } from '../rules/simulation.js';
import type { Scene } from '../scene/scene.js';
import type { SimEvent } from '../rules/events.js';
import type { Input } from '../rules/input.js';
import type { Snapshot } from '../rules/snapshot.js';

/** One play of a scene, from its first tick. A timeline is a run that records, and so can go back. */
export type Run = {
  readonly simulation: Simulation;
  /** The tick that is showing. */
  readonly cursor: number;
  readonly frame: { snapshot: Snapshot };
  /** Whether the next tick takes new input, rather than showing what was recorded. */
  readonly isLive: boolean;
  /** The ticks there are so far. */
  readonly length: number;
  /** Moves one tick on. `nextInput` is asked only if that tick is live. */
  forward(nextInput: () => Input): SimEvent[];
  /** Whether it can take no more ticks. */
  readonly isFull?: boolean;
  /** Does a little of what the next tick needs after a rewind. Returns false once there is nothing to do. */
  catchUp?(): boolean;
  /** Goes as near to a tick as it can at once. */
  seek?(tick: number): void;
  /** Makes the next tick live. */
  takeOver?(): void;
};

/** How a session makes its runs. */
export type RunKind<R extends Run> = { start(scene: Scene, rules: readonly Rule[]): R };

class PlainRun implements Run {
  readonly simulation: Simulation;
  readonly isLive = true;
  frame: Run['frame'];

  constructor(scene: Scene, rules: readonly Rule[]) {
    this.simulation = new Simulation(scene, { rules });
    this.frame = this.#capture();
  }

  get cursor(): number {
    return this.simulation.tick;
  }

  get length(): number {
    return this.simulation.tick;
  }

  forward(nextInput: () => Input): SimEvent[] {
    const events = this.simulation.step(nextInput());
    this.frame = this.#capture();
    return events;
  }

  #capture(): Run['frame'] {
    const snapshot = this.simulation.snapshot();
    return { snapshot };
  }
}

/** Runs that keep only the present, and can go on for ever. */
export const PLAIN_RUNS: RunKind<Run> = { start: (scene, rules) => new PlainRun(scene, rules) };
