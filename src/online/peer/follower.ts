import { FlingboxError } from '../../error.js';
import { TICK } from '../../sim/tick.js';
import { applyChange, type PackedInput, type PackedPoint, stillHeld } from '../packed-input.js';
import type { Clock } from '../ports.js';
import { type BodyOf, CHECK_EVERY, type Entry, type ToRelay } from '../protocol.js';
import type { Copy } from './handover.js';
import { Outbox } from './outbox.js';
import { INPUT_DELAY, Pace } from './pace.js';

/** Ticks that a peer runs ahead of what is confirmed, at most. A round trip of 300 ms takes about 24. */
const MAX_AHEAD = 40;
/** Milliseconds. */
const PING_EVERY = 250;
/** Milliseconds for confirmed ticks in one go, so that a page which cannot keep up stays responsive. */
const BUDGET = 50;
/** Ticks. No relay closes this many between two messages. */
const MAX_GAP = 64;

/** One peer's part in one run of the relay, for as long as the connection lasts. */
export class Follower {
  readonly outbox = new Outbox();
  readonly pace = new Pace();
  /** Whether the peer's copy is of this run and has not drifted, so that the relay's ticks can be applied to it. */
  hasState = false;
  /** The share of the way from the tick before to the newest one. */
  alpha = 1;
  /** The tick up to which the relay has told every input. */
  #closed: number;
  /** The tick up to which they have been run. */
  #done: number;
  /** The tick that the present frame shows. */
  #tick = 0;
  #entries: Entry[] = [];
  #lastPing = -Infinity;

  constructor(
    readonly start: BodyOf<'run'>,
    private readonly clock: Clock,
    private readonly send: (message: ToRelay) => void,
  ) {
    this.#closed = this.#done = start.tick;
  }

  onTicks([tick, entries]: BodyOf<'ticks'>): void {
    if (tick > this.#closed + MAX_GAP) throw new FlingboxError('the relay has skipped ticks');
    this.#closed = tick;
    this.#entries.push(...entries);
  }

  /** Ticks that are told and not yet run. */
  get backlog(): number {
    return this.#closed - this.#done;
  }

  /** The ticks that a handover can be of. Its source may not have been told of the last few in which nothing changed. */
  get span(): [number, number] {
    return [this.#done - MAX_GAP, this.#closed];
  }

  ping(): void {
    const now = this.clock.now();
    if (now < this.#lastPing + PING_EVERY) return;
    this.#lastPing = now;
    this.send({ type: 'ping', body: now });
  }

  /** Runs the ticks that the relay has closed, for `budget` milliseconds at most. */
  confirm({ rollback, base }: Copy, budget = BUDGET): void {
    if (!this.hasState) return;
    const entries = this.#entries;
    const deadline = this.clock.now() + budget;
    let next = 0;
    for (let tick = rollback.confirmed.saved.tick - base + 1; tick <= this.#closed; tick++) {
      const inputs = rollback.confirmed.inputs.map(stillHeld);
      // Those of earlier ticks were in the handover.
      for (; entries[next]?.[0] <= tick; next++) {
        const [at, slot, change, own] = entries[next];
        if (at === tick) inputs[slot] = applyChange(inputs[slot], change);
        if (slot === this.start.slot) this.outbox.confirm(own);
      }
      rollback.confirm(inputs);
      if (tick % CHECK_EVERY === 0) this.send({ type: 'check', body: [tick, rollback.confirmed.saved.hash] });
      if (this.clock.now() > deadline) break;
    }
    entries.splice(0, next);
    this.#done = rollback.confirmed.saved.tick - base;
  }

  /** Moves the peer's time on by a frame. True if a new tick takes its input now. */
  advance(dt: number): boolean {
    const { pace } = this;
    const closed = this.#closed;
    const position = pace.isKnown ? pace.advance(dt, this.clock.now(), closed, closed + MAX_AHEAD) : closed;
    this.#tick = Math.floor(position);
    this.alpha = position - this.#tick;
    return this.#isDue;
  }

  /** Sends the frame's input, and runs up to the frame's tick. */
  finishFrame(copy: Copy, dt: number, pointer: PackedPoint | null): void {
    const { outbox } = this;
    if (this.#isDue) outbox.seal(this.#tick + INPUT_DELAY);
    const message = outbox.flush(outbox.sealed + Math.max(Math.round(dt / TICK), 1), pointer);
    if (message) this.send({ type: 'inputs', body: message });
    this.predict(copy, this.#tick);
  }

  get #isDue(): boolean {
    return this.pace.isKnown && this.#tick + INPUT_DELAY > this.outbox.sealed;
  }

  /** The others are taken to hold what they held. */
  predict({ rollback, base }: Copy, until: number): void {
    const first = rollback.confirmed.saved.tick - base + 1;
    const own = (tick: number): PackedInput | undefined => this.outbox.predict(tick - base, first);
    // A peer that has not caught up has no time to spare for guesses.
    const isBehind = this.hasState && this.backlog > 0;
    rollback.predict(base + (isBehind ? 0 : Math.min(until, first + MAX_AHEAD)), (tick, before) =>
      before.map((held, slot) => (slot === this.start.slot && own(tick)) || stillHeld(held)),
    );
  }
}
