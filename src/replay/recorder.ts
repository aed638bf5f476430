import { FlingboxError } from '../error.js';
import type { SimEvent } from '../rules/events.js';
import { checkOptions } from '../options.js';
import type { SceneJson } from '../scene/scene.js';
import type { Input } from '../rules/input.js';
import type { Saved } from '../rules/saves/saved.js';
import { Simulation, type SimulationOptions } from '../rules/simulation.js';
import { type Recording, writeRecording } from './write-recording.js';
import { emptyTape, endAfter, HASH_EVERY, type Tape, type TapeEnd } from './tape.js';

/** A tick, linked to the one before. Branches share their past, and one that no save leads to is freed. */
type Link = TapeEnd & { before?: Link; hash?: string };

/** Its recording follows every step, and goes back and forth with its saves. */
class RecordedSimulation extends Simulation {
  readonly #start: Tape;
  #last: Link;
  readonly #lastOfSave = new WeakMap<Saved, Link>();

  constructor(start: Tape, options: SimulationOptions) {
    super(start.scene, options);
    this.#start = start;
    this.#last = { ticks: 0, bytes: 0, hash: this.hash() };
  }

  get tape(): Tape {
    const { ticks, bytes } = this.#last;
    const tape: Tape = { ...this.#start, inputs: [], hashes: new Map(), bytes };
    for (let link: Link | undefined = this.#last; link; link = link.before) {
      if (link.input) tape.inputs.push(link.input);
      if (link.hash) tape.hashes.set(link.ticks, link.hash);
    }
    tape.inputs.reverse();
    if (!this.hasFailed) tape.hashes.set(ticks, this.hash());
    return tape;
  }

  override step(next: Input = {}): SimEvent[] {
    const before = this.#last;
    const { ticks, bytes, input } = endAfter(before, this.scene, next);
    const events = super.step(input);
    this.#last = { ticks, bytes, input, before, hash: ticks % HASH_EVERY ? undefined : this.hash() };
    return events;
  }

  override save(): Saved {
    const saved = super.save();
    this.#lastOfSave.set(saved, this.#last);
    return saved;
  }

  override restore(saved: Saved | Uint8Array): void {
    const last = this.#lastOfSave.get(saved as Saved);
    if (!last)
      throw new FlingboxError(
        'a recorder restores only what its own save() returned, since it needs the inputs that led there',
      );
    super.restore(saved);
    this.#last = last;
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
