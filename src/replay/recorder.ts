import type { SimEvent } from '../sim/events.js';
import { checkOptions } from '../options.js';
import type { SceneJson } from '../scene/scene.js';
import type { Input } from '../sim/input.js';
import { type Saved, Simulation, type SimulationOptions } from '../rules/simulation.js';
import { type Recording, writeRecording } from './recording.js';
import { emptyTape, HASH_EVERY, record, type Tape, tapeUpTo } from './tape.js';

/** Its tape follows every step, and goes back and forth with its saves. */
class RecordedSimulation extends Simulation {
  #tape: Tape;
  /** A tape is only ever added to, so it still holds the inputs that led to each of its saves. */
  readonly #tapes = new WeakMap<Saved, Tape>();
  /** After the last whole tick, where a rule could leave the next one half done. */
  #lastHash?: string;

  constructor(tape: Tape, options: SimulationOptions) {
    super(tape.scene, options);
    this.#tape = tape;
    tape.hashes.set(0, this.hash());
  }

  get tape(): Tape {
    return tapeUpTo(this.#tape, this.tick, (this.hasFailed && this.#lastHash) || this.hash());
  }

  override step(input: Input = {}): SimEvent[] {
    if (this.#tape.ownRules.length && !this.hasFailed) this.#lastHash = this.hash();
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

  constructor(scene: SceneJson, options: SimulationOptions = {}) {
    checkOptions('Recorder', options, ['rules']);
    this.#simulation = new RecordedSimulation(emptyTape(scene, options.rules), options);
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
