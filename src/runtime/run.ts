import { emptyTape, HASH_EVERY, isFull, record, type Tape, tapeUpTo } from '../replay/tape.js';
import type { Rule } from '../rules/public/rule.js';
import { Simulation } from '../rules/simulation.js';
import type { Scene } from '../scene/scene.js';
import type { SimEvent } from '../rules/events.js';
import type { Input } from '../rules/input.js';
import type { Snapshot } from '../rules/snapshot.js';

/** One play of a scene, from its first tick. A timeline is a run that can go back. */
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

/** A run that keeps only the present and its inputs, and can go on for ever. */
export class PlainRun implements Run {
  readonly simulation: Simulation;
  readonly isLive = true;
  frame: Run['frame'];
  /** Of the latest tick. */
  input: Input = {};
  readonly #tape: Tape;
  #hasLeftTape = false;

  constructor(scene: Scene, rules: readonly Rule[]) {
    this.#tape = emptyTape(scene, rules);
    this.simulation = new Simulation(this.#tape.scene, { rules });
    this.#tape.hashes.set(0, this.simulation.hash());
    this.frame = this.#capture();
  }

  get cursor(): number {
    return this.simulation.tick;
  }

  get length(): number {
    return this.simulation.tick;
  }

  forward(nextInput: () => Input): SimEvent[] {
    const { simulation } = this;
    const tape = this.#tape;
    const step = (input: Input): SimEvent[] => simulation.step(input);
    this.input = nextInput();
    const isRecorded = this.#isOnTape && !isFull(tape);
    const events = isRecorded ? record(tape, tape.scene, this.input, step) : step(this.input);
    if (isRecorded && simulation.tick % HASH_EVERY === 0) tape.hashes.set(simulation.tick, simulation.hash());
    this.frame = this.#capture();
    return events;
  }

  /** Goes on from the bytes of a save. */
  restore(bytes: Uint8Array): void {
    this.simulation.restore(bytes);
    this.frame = this.#capture();
  }

  /** The run so far. Undefined if some of its inputs are not known. */
  cut(): Tape | undefined {
    const { simulation } = this;
    if (!this.#isOnTape) return undefined;
    const hash = simulation.hasFailed ? undefined : simulation.hash();
    return tapeUpTo(this.#tape, simulation.tick, hash);
  }

  /** A restore takes the run off its tape for good, and so does a tick past the tape's limit. */
  get #isOnTape(): boolean {
    return !(this.#hasLeftTape ||= this.#tape.inputs.length !== this.simulation.tick);
  }

  #capture(): Run['frame'] {
    const snapshot = this.simulation.snapshot();
    return { snapshot };
  }
}

export const PLAIN_RUNS: RunKind<PlainRun> = { start: (scene, rules) => new PlainRun(scene, rules) };
