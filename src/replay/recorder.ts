import type { SimEvent } from '../sim/events.js';
import type { SceneSource } from '../scene/scene.js';
import type { Input } from '../sim/input.js';
import { type Saved, Simulation } from '../rules/simulation.js';
import { explainDifference, readRecording, type Recording, writeRecording } from './recording.js';
import { emptyTape, HASH_EVERY, record, type Tape, tapeUpTo } from './tape.js';

/** Its tape follows every step, and goes back and forth with its saves. */
class RecordedSimulation extends Simulation {
  #tape: Tape;
  /** A tape is only ever added to, so it still holds the inputs that led to each of its saves. */
  readonly #tapes = new WeakMap<Saved, Tape>();

  constructor(tape: Tape) {
    super(tape.scene);
    this.#tape = tape;
    tape.hashes.set(0, this.hash());
  }

  get tape(): Tape {
    return tapeUpTo(this.#tape, this.tick, this.hash());
  }

  override step(input: Input = {}): SimEvent[] {
    const events = record(this.#tape, this.scene, input, (stored) => super.step(stored));
    if (this.tick % HASH_EVERY === 0) this.#tape.hashes.set(this.tick, this.hash());
    return events;
  }

  override save(): Saved {
    const saved = super.save();
    this.#tapes.set(saved, this.#tape);
    return saved;
  }

  override restore(saved: Saved): void {
    super.restore(saved);
    this.#tape = tapeUpTo(this.#tapes.get(saved) ?? this.#tape, this.tick, this.hash());
  }
}

/** Runs a scene and records it. */
export class Recorder {
  readonly #simulation: RecordedSimulation;

  constructor(scene: SceneSource) {
    this.#simulation = new RecordedSimulation(emptyTape(scene));
  }

  /** Restoring one of its saves takes the recording back too. */
  get simulation(): Simulation {
    return this.#simulation;
  }

  step(input: Input = {}): SimEvent[] {
    return this.#simulation.step(input);
  }

  /** All so far, as plain JSON. */
  recording(): Recording {
    return writeRecording(this.#simulation.tape);
  }
}

export type Replay = {
  /** At the recording's last tick, whether or not it matched. */
  simulation: Simulation;
  /** Each with the tick in which it happened, counted from 1. */
  events: (SimEvent & { tick: number })[];
  /** The first checked tick whose hash differs, and why that may be. Undefined on a match. */
  difference?: { tick: number; expected: string; actual: string; reason: string };
};

/** Plays a recording to its end. A damaged one is refused with a `FlingboxError`. */
export function replay(recording: unknown): Replay {
  const { scene, inputs, hashes, rules } = readRecording(recording);
  const result: Replay = { simulation: new Simulation(scene), events: [] };
  for (let tick = 0; tick <= inputs.length; tick++) {
    for (const event of tick ? result.simulation.step(inputs[tick - 1]) : [])
      result.events.push({ ...event, tick });
    const expected = result.difference ? undefined : hashes.get(tick);
    const actual = expected && result.simulation.hash();
    if (expected && actual && actual !== expected)
      result.difference = { tick, expected, actual, reason: explainDifference(tick, rules) };
  }
  return result;
}
