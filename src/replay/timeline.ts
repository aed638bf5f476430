import { clamp } from '../math/point.js';
import type { Rule } from '../rules/public/rule.js';
import type { Saved } from '../rules/saves/saved.js';
import { Simulation } from '../rules/simulation.js';
import type { SimEvent } from '../rules/events.js';
import { RULES_VERSION, stampsOf } from '../rules/version.js';
import type { Input } from '../rules/input.js';
import { type Frame, History } from './history.js';
import { type Mark, marksOf } from './marks.js';
import { checkHasRules } from './own-rules.js';
import { SAVE_EVERY, Saves } from './saves.js';
import { HASH_EVERY, isFull, record, type Tape, tapeUpTo } from './tape.js';

/** A run that is always recorded, and a cursor that moves over it both ways. */
export class Timeline {
  /** It stays where it is while the cursor moves within the history. */
  readonly simulation: Simulation;
  history = new History();
  cursor = 0;
  marks: Mark[] = [];
  /** The ids of the props that came by `input.add`, and not from a rule, each with its tick. */
  added = new Map<number, number>();
  /** The first tick at which the replay of an opened recording did not match it. */
  differsAt?: number;
  /** The whole run as it was before the latest branch replaced its end. */
  replaced?: Tape;
  /** The hashes as played here, which an opened recording's may differ from. */
  #hashes = new Map<number, string>();
  /** The hash after the last tick, once the simulation has gone back from there. */
  #lastHash?: string;
  readonly #saves = new Saves();
  /** After the tick that was kept last, or the one that a new branch starts from. */
  #lastScore = 0;
  /** The furthest tick that has been played, and so marked. */
  #furthest = 0;
  /** Whether the next tick starts a branch from the cursor. */
  #branching = false;

  constructor(
    public tape: Tape,
    readonly rules: readonly Rule[] = [],
  ) {
    checkHasRules(tape, rules);
    this.simulation = new Simulation(tape.scene, { rules });
    this.#keep([]);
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

  get isFull(): boolean {
    return this.cursor === this.length && isFull(this.tape);
  }

  /** Moves one tick on. `nextInput` is asked only if that tick is not recorded yet. */
  forward(nextInput: () => Input): SimEvent[] {
    while (this.catchUp());
    if (this.isLive) this.#record(nextInput());
    else if (this.cursor === this.history.last)
      this.#keep(this.simulation.step(this.tape.inputs[this.cursor]));
    this.cursor++;
    return this.frame.events;
  }

  /** If the next tick has to be simulated, brings the simulation one move nearer to the cursor. Returns whether it moved. */
  catchUp(): boolean {
    return (this.isLive || this.cursor >= this.history.last) && this.#nearCursor();
  }

  /** Goes as near to a tick as it can at once. What is left has to be played, with `forward`. */
  seek(tick: number): void {
    const saved = this.#saves.before(tick);
    if (Math.max(tick, 0) < this.history.first || saved.tick > this.history.last) {
      this.#restore(saved);
      this.history = new History();
      this.#keep([]);
    }
    this.cursor = clamp(tick, this.history.first, this.history.last);
    this.#branching = false;
  }

  /** The next tick replaces all that comes after the cursor. Until then nothing is lost. */
  takeOver(): void {
    this.#branching = !this.isLive || this.#branching;
  }

  /** The tape up to the cursor, as it plays here. It brings the simulation there. */
  cut(): Tape {
    while (this.#nearCursor());
    const stamps = { rules: RULES_VERSION, ownRules: stampsOf(this.rules) };
    return tapeUpTo({ ...this.tape, ...stamps, hashes: this.#hashes }, this.cursor, this.simulation.hash());
  }

  /** The whole tape, wherever the cursor is. */
  whole(): Tape {
    return tapeUpTo(this.tape, this.length, this.tape.hashes.get(this.length) ?? this.#hashAtEnd());
  }

  #isAt(tick: number): boolean {
    return this.simulation.tick === tick && !this.simulation.hasFailed;
  }

  #hashAtEnd(): string | undefined {
    return this.#lastHash ?? (this.#isAt(this.length) ? this.simulation.hash() : undefined);
  }

  #restore(saved: Saved): void {
    this.#lastHash = this.#hashAtEnd();
    this.simulation.restore(saved);
  }

  /** Brings the simulation one move nearer to the cursor. Returns whether it moved. */
  #nearCursor(): boolean {
    const { simulation, cursor } = this;
    if (this.#isAt(cursor)) return false;
    const saved = this.#saves.before(cursor);
    if (simulation.hasFailed || simulation.tick > cursor || simulation.tick < saved.tick)
      this.#restore(saved);
    else simulation.step(this.tape.inputs[simulation.tick]);
    return true;
  }

  #record(input: Input): void {
    const { cursor, simulation } = this;
    // To play on from a recording that differs is a branch too, so that the new one replays.
    const replaced = (this.#branching || this.differsAt !== undefined) && this.whole();
    const tape = replaced ? this.cut() : this.tape;
    const events = record(tape, simulation.scene, input, (stored) => simulation.step(stored));
    this.#lastHash = undefined;
    if (replaced) {
      this.replaced = replaced;
      this.differsAt = undefined;
      this.#hashes = new Map(tape.hashes);
      this.tape = tape;
      this.history.dropAfter(cursor);
      this.#saves.dropAfter(cursor);
      this.marks = this.marks.filter(({ tick }) => tick <= cursor);
      this.added = new Map([...this.added].filter(([, tick]) => tick <= cursor));
      this.#furthest = cursor;
      this.#lastScore = this.frame.snapshot.score ?? 0;
      this.#branching = false;
    }
    this.#keep(events);
  }

  #keep(events: SimEvent[]): void {
    const { tick } = this.simulation;
    const snapshot = this.simulation.snapshot();
    const { score = 0 } = snapshot;
    this.history.add({ snapshot, events });
    // What an input adds comes before all else in its tick.
    for (const event of events.slice(0, this.tape.inputs[tick - 1]?.add?.length ?? 0))
      if (event.type === 'spawned') this.added.set(event.id, tick);
    if (tick % SAVE_EVERY === 0 && !this.#saves.has(tick)) this.#saves.add(this.simulation.save());
    if (tick % HASH_EVERY === 0 || this.tape.hashes.has(tick)) this.#keepHash(tick);
    if (tick > this.#furthest) this.marks.push(...marksOf(events, tick, score > this.#lastScore));
    this.#furthest = Math.max(this.#furthest, tick);
    this.#lastScore = score;
  }

  #keepHash(tick: number): void {
    const hash = this.simulation.hash();
    this.#hashes.set(tick, hash);
    if (!this.tape.hashes.has(tick)) this.tape.hashes.set(tick, hash);
    if (this.tape.hashes.get(tick) !== hash) this.differsAt ??= tick;
  }
}
