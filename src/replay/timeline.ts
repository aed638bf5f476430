import type { SimEvent } from '../sim/events.js';
import { clamp } from '../math/point.js';
import type { Input } from '../sim/input.js';
import { Simulation } from '../rules/simulation.js';
import { type Frame, History } from './history.js';
import { HASH_EVERY, storable, type Tape, tapeUpTo } from './tape.js';

type MarkType = 'hit' | 'jumped' | 'flung';
type Mark = { tick: number; type: MarkType };

/** A run that is always recorded, and a cursor that moves over it both ways. */
export class Timeline {
  /** At the latest tick played so far, which the cursor may be behind. */
  simulation!: Simulation;
  history!: History;
  cursor = 0;
  marks: Mark[] = [];
  /** The first tick at which the replay of an opened recording did not match it. */
  differsAt?: number;
  /** Whether the next tick starts a branch from the cursor. */
  #branching = false;

  constructor(public tape: Tape) {
    this.#rewindToStart();
  }

  get frame(): Frame {
    return this.history.at(this.cursor);
  }

  get length(): number {
    return this.tape.inputs.length;
  }

  /** Whether the next tick takes new input, rather than showing what was recorded. */
  get isLive(): boolean {
    return this.#branching || this.cursor === this.length;
  }

  /** Moves one tick on. `nextInput` is asked only if that tick is not recorded yet. */
  forward(nextInput: () => Input): SimEvent[] {
    if (this.isLive) this.#record(nextInput());
    else if (this.cursor === this.history.last)
      this.#keep(this.simulation.step(this.tape.inputs[this.cursor]));
    this.cursor++;
    return this.frame.events;
  }

  /** Goes as near to a tick as it can at once. What is left has to be played, with `forward`. */
  seek(tick: number): void {
    if (tick < this.history.first) this.#rewindToStart();
    this.cursor = clamp(tick, this.history.first, this.history.last);
    this.#branching = false;
  }

  /** The next tick replaces all that comes after the cursor. Until then nothing is lost. */
  takeOver(): void {
    this.#branching = !this.isLive || this.#branching;
  }

  /** The tape up to the cursor. */
  cut(): Tape {
    return tapeUpTo(this.tape, this.cursor, this.tape.hashes.get(this.cursor) ?? this.frame.hash);
  }

  #record(wanted: Input): void {
    const { cursor, history } = this;
    const isRewound = cursor < history.last;
    if (this.#branching) {
      this.tape = this.cut();
      history.dropAfter(cursor);
      this.marks = this.marks.filter(({ tick }) => tick <= cursor);
      this.#branching = false;
    }
    // planck cannot go back, so the world is built anew from the snapshot. A replay does the same at this input.
    const input = storable(this.tape, isRewound ? { ...wanted, rebuild: true } : wanted);
    const events = this.simulation.stepFrom(isRewound ? this.frame.snapshot : undefined, input);
    this.tape.inputs.push(input);
    this.#keep(events);
  }

  #keep(events: SimEvent[]): void {
    const { tick } = this.simulation;
    const [snapshot, hash] = this.simulation.capture();
    this.history.add({ snapshot, hash, events });
    const recorded = this.tape.hashes.get(tick);
    if (recorded && recorded !== hash) this.differsAt ??= tick;
    if (!recorded && tick % HASH_EVERY === 0) this.tape.hashes.set(tick, hash);
    for (const type of ['hit', 'jumped', 'flung'] as const) {
      if (
        events.some(
          (event) => event.type === type && 'id' in event && (!('speed' in event) || event.speed > 0),
        )
      )
        this.marks.push({ tick, type });
    }
  }

  #rewindToStart(): void {
    this.simulation = new Simulation(this.tape.scene);
    this.history = new History();
    this.marks = [];
    this.#keep([]);
  }
}
