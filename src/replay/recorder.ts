import type { SimEvent } from '../sim/events.js';
import type { SceneSource } from '../scene/scene.js';
import type { Input } from '../sim/input.js';
import { Simulation } from '../rules/simulation.js';
import { explainDifference, readRecording, type Recording, writeRecording } from './recording.js';
import { emptyTape, HASH_EVERY, storable, type Tape, tapeUpTo } from './tape.js';

/** Runs a scene and records it. */
export class Recorder {
  /** For reading. A tick that does not go through the recorder's own `step` is not recorded. */
  readonly simulation: Simulation;
  readonly #tape: Tape;

  constructor(scene: SceneSource) {
    this.#tape = emptyTape(scene);
    this.simulation = new Simulation(this.#tape.scene);
    this.#tape.hashes.set(0, this.simulation.hash());
  }

  step(input: Input = {}): SimEvent[] {
    const stored = storable(this.#tape, input);
    const events = this.simulation.step(stored);
    const tick = this.#tape.inputs.push(stored);
    if (tick % HASH_EVERY === 0) this.#tape.hashes.set(tick, this.simulation.hash());
    return events;
  }

  /** All so far, as plain JSON. */
  recording(): Recording {
    return writeRecording(tapeUpTo(this.#tape, this.#tape.inputs.length, this.simulation.hash()));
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
