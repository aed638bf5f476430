import { isSameJson } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import type { Outcome, SimEvent } from '../../rules/events.js';
import { parseInput } from '../../rules/input.js';
import type { Saved } from '../../rules/saves/saved.js';
import type { Simulation } from '../../rules/simulation.js';
import type { Snapshot } from '../../rules/snapshot.js';
import { applyChange } from '../packed-input.js';
import { CHECK_EVERY } from '../protocol.js';
import { addCorrections, type Correction } from './corrections.js';
import { InputLog, inputOf, type Inputs, NOTHING_HELD } from './input-log.js';
import { ShownEvents } from './shown-events.js';

/** Confirmed saves are kept until a drift in them would have been reported, unless they take too many bytes. */
const KEPT_TICKS = 6 * CHECK_EVERY;
const KEPT_BYTES = 32 * 1024 * 1024;

/** A tick that has been run. Only those that show have a `snapshot`. */
type Frame = { inputs: Inputs; saved: Saved; events: SimEvent[]; outcome?: Outcome; snapshot?: Snapshot };

/** A simulation that runs ahead on guessed inputs, and goes back when a guess proves wrong. */
export class Rollback {
  log = new InputLog();
  readonly events = new ShownEvents();
  /** The latest confirmed saves, oldest first, with no gaps. */
  past: Saved[] = [];
  /** The last two ticks. */
  shown: { before: Snapshot; now: Snapshot };
  #confirmed: Frame;
  /** The predicted ticks after it. */
  #ahead: Frame[] = [];
  /** The frame that the simulation is at, if any. */
  #present?: Frame;
  #pastBytes = 0;
  /** What showed before the rollback that is being made up for. */
  #wrong?: Snapshot;
  readonly #corrections = new Map<number, Correction>();

  constructor(readonly simulation: Simulation) {
    const now = simulation.snapshot();
    this.shown = { before: now, now };
    this.#confirmed = { ...this.#frame(NOTHING_HELD, []), snapshot: now };
    this.past = [this.#confirmed.saved];
    this.log.hashes.push(simulation.hash());
  }

  get confirmed(): Readonly<Frame> {
    return this.#confirmed;
  }

  /** Takes the true inputs of the next tick. Throws if a rule fails in it. */
  confirm(inputs: Inputs): void {
    if (!isSameJson(this.#ahead[0]?.inputs, inputs)) this.#undoFrom(0);
    const before = this.#confirmed;
    const frame = (this.#confirmed = this.#ahead.shift() ?? this.#step(before, inputs));
    const { saved } = frame;
    this.log.add(saved.tick, before.inputs, frame.inputs, () => saved.hash);
    this.events.confirm(saved.tick, frame.events);
    this.past.push(saved);
    this.#pastBytes += saved.bytes;
    while (this.past.length > KEPT_TICKS || (this.#pastBytes > KEPT_BYTES && this.past.length > 1))
      this.#pastBytes -= this.past.shift()?.bytes ?? 0;
  }

  /** Runs up to a tick. `guess` gives a tick's inputs from those of the tick before. */
  predict(until: number, guess: (tick: number, before: Inputs) => Inputs): void {
    const first = this.#confirmed.saved.tick + 1;
    let last = this.#confirmed;
    for (let tick = first; tick <= until; tick++) {
      const inputs = guess(tick, last.inputs);
      if (!isSameJson(this.#ahead[tick - first]?.inputs, inputs)) {
        this.#undoFrom(tick - first);
        try {
          this.#ahead.push(this.#step(last, inputs, tick >= until - 1));
        } catch (error) {
          // A rule may fail on a wrong guess alone. If the guess was right, it fails again when the tick is confirmed.
          if (!(error instanceof FlingboxError)) throw error;
          break;
        }
      }
      last = this.#ahead[tick - first];
    }
    this.#show();
  }

  /** Goes on from another peer's save, and what was held in its last tick. A bad one is refused and changes nothing. */
  adopt(bytes: Uint8Array, inputs: Inputs, log: InputLog): void {
    this.simulation.restore(bytes);
    this.#undoFrom(0);
    this.#wrong ??= this.shown.now;
    const { outcome: before } = this.#confirmed;
    const { saved, outcome } = (this.#confirmed = this.#frame(inputs, []));
    if (outcome && outcome !== before)
      this.events.confirm(saved.tick, [{ type: 'ended', outcome, x: 0, y: 0 }]);
    this.log = log;
    this.past = [saved];
    this.#pastBytes = 0;
  }

  /** Since the last call. */
  takeCorrections(): Correction[] {
    const all = [...this.#corrections.values()];
    this.#corrections.clear();
    return all;
  }

  #frame(inputs: Inputs, events: SimEvent[]): Frame {
    const { simulation } = this;
    return (this.#present = { inputs, events, saved: simulation.save(), outcome: simulation.outcome });
  }

  #goTo(frame: Frame): void {
    if (this.#present !== frame || this.simulation.tick !== frame.saved.tick)
      this.simulation.restore(frame.saved);
    this.#present = frame;
  }

  #undoFrom(index: number): void {
    for (const { saved, events } of this.#ahead.splice(index)) {
      this.events.undo(saved.tick, events);
      this.#wrong ??= this.shown.now;
    }
  }

  #step(before: Frame, given: Inputs, mayShow = false): Frame {
    const { simulation } = this;
    this.#goTo(before);
    const inputs = this.#withoutBadEdits(given);
    this.#present = undefined;
    const frame = this.#frame(inputs, simulation.step(inputOf(inputs)));
    this.events.add(simulation.tick, frame.events);
    const isCompared = simulation.tick === this.#wrong?.tick;
    if (mayShow || isCompared) frame.snapshot = simulation.snapshot();
    if (isCompared && this.#wrong && frame.snapshot) {
      addCorrections(this.#corrections, this.#wrong, frame.snapshot);
      this.shown = { ...this.shown, now: frame.snapshot };
      this.#wrong = undefined;
    }
    return frame;
  }

  /** Whether an edit is sound depends on the world, which is the same for all. So all leave out the same ones. */
  #withoutBadEdits(inputs: Inputs): Inputs {
    if (!inputs.some(({ edits }) => edits !== undefined)) return inputs;
    try {
      parseInput(inputOf(inputs), this.simulation);
      return inputs;
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      return inputs.map((input) => applyChange(input, { ...input, edits: null }));
    }
  }

  #show(): void {
    const frames = [this.#confirmed, ...this.#ahead.slice(-2)];
    const last = frames[frames.length - 1];
    this.#goTo(last);
    const now = (last.snapshot ??= this.simulation.snapshot());
    const earlier = [frames.at(-2)?.snapshot, this.shown.now, this.shown.before];
    this.shown = { before: earlier.find((one) => one?.tick === now.tick - 1) ?? now, now };
    this.#wrong = undefined;
  }
}
