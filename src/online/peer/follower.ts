import { FlingboxError } from '../../error.js';
import { TICK } from '../../sim/tick.js';
import { applyChange, type PackedInput, type PackedPoint, stillHeld } from '../packed-input.js';
import { type BodyOf, CHECK_EVERY, type Entry, type ToRelay } from '../protocol.js';
import type { Copy } from './handover.js';
import { Outbox } from './outbox.js';
import { INPUT_DELAY, Pace } from './pace.js';

/** Ticks that a peer runs ahead of what is confirmed, at most. A round trip of 300 ms takes about 24. */
const MAX_AHEAD = 40;
/** Milliseconds. */
const PING_EVERY = 250;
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
  /** The tick that the present frame shows. */
  #tick = 0;
  #entries: Entry[] = [];
  #lastPing = -Infinity;

  constructor(
    readonly start: BodyOf<'run'>,
    private readonly send: (message: ToRelay) => void,
  ) {
    this.#closed = start.tick;
  }

  onTicks([tick, entries]: BodyOf<'ticks'>): void {
    if (tick > this.#closed + MAX_GAP) throw new FlingboxError('the relay has skipped ticks');
    this.#closed = tick;
    this.#entries.push(...entries);
  }

  /** Ticks that are told and not yet run. */
  backlogOf({ rollback, base }: Copy): number {
    return this.#closed - (rollback.confirmed.saved.tick - base);
  }

  ping(now: number): void {
    if (now < this.#lastPing + PING_EVERY) return;
    this.#lastPing = now;
    this.send({ type: 'ping', body: now });
  }

  /** Runs every tick that the relay has closed. */
  confirm({ rollback, base }: Copy): void {
    if (!this.hasState) return;
    const entries = this.#entries;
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
    }
    entries.splice(0, next);
  }

  /** Moves the peer's time on by a frame. True if a new tick takes its input now. */
  advance({ rollback, base }: Copy, dt: number, now: number): boolean {
    const { pace } = this;
    const confirmed = rollback.confirmed.saved.tick - base;
    const position = pace.isKnown ? pace.advance(dt, now, confirmed, confirmed + MAX_AHEAD) : confirmed;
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
    rollback.predict(base + Math.min(until, first + MAX_AHEAD), (tick, before) =>
      before.map((held, slot) => (slot === this.start.slot && own(tick)) || stillHeld(held)),
    );
  }
}
