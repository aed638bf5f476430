import { TICKS_PER_SECOND } from '../../sim/tick.js';
import {
  applyChange,
  type Change,
  changeBetween,
  type PackedInput,
  type PackedPoint,
  stillHeld,
  supersedes,
} from '../packed-input.js';
import type { Entry } from '../protocol.js';

/** Ticks without a word, after which a peer counts as holding nothing. */
const PATIENCE = TICKS_PER_SECOND;
/** Ticks. No input waits longer for its turn. */
const MAX_WAIT = 2 * TICKS_PER_SECOND;

/** `own` is the tick that the peer meant it for. */
type Queued = { tick: number; own: number; input: PackedInput };

/** Gives one slot's inputs their ticks. */
export class Stamper {
  /** Where the pointer has moved, until that is passed on. */
  pointer?: PackedPoint | null;
  /** The peer's input by all that it has sent. */
  #sent: PackedInput = {};
  /** The input of the last closed tick. Unknown before a run's first, which says every field. */
  #held?: PackedInput;
  #queue: Queued[] = [];
  #moves: ('join' | 'leave')[] = [];
  /** Ticks since the peer was last heard. */
  #silence = PATIENCE;

  constructor(readonly slot: number) {}

  /** For a new connection, or none. Nothing is held until one says so. */
  reset(): void {
    this.#sent = {};
    this.#queue = [];
    this.#silence = PATIENCE;
    this.pointer = null;
  }

  move(move: 'join' | 'leave'): void {
    this.#moves = move === 'join' && this.#moves.includes('leave') ? ['leave', 'join'] : [move];
  }

  /** `open` is the first tick that is not yet closed. */
  hear(open: number): void {
    const wasSilent = this.#silence >= PATIENCE;
    this.#silence = 0;
    if (wasSilent && !this.#queue.length)
      this.#queue.push({ tick: open, own: 0, input: applyChange(this.#sent, {}) });
  }

  /** A late input takes the first open tick, or the one after if a press would be lost. */
  add(own: number, change: Change, open: number): void {
    this.#silence = 0;
    const input = (this.#sent = applyChange(this.#sent, change));
    const last = this.#queue.at(-1);
    const tick = Math.min(Math.max(own, open), open + MAX_WAIT);
    if (!last || last.tick < tick) this.#queue.push({ tick, own, input });
    else if (supersedes(input, last.input) || last.tick >= open + MAX_WAIT)
      Object.assign(last, { own, input });
    else this.#queue.push({ tick: last.tick + 1, own, input });
  }

  /** The slot's entry for a tick, if anything changes in it. */
  close(tick: number): Entry | undefined {
    const queued = this.#queue[0]?.tick <= tick ? this.#queue.shift() : undefined;
    const move = this.#moves.shift();
    const isSilent = ++this.#silence > PATIENCE && !this.#queue.length;
    const before = this.#held;
    if (!queued && !move && before && !(isSilent && Object.keys(before).length)) return undefined;
    const given = queued?.input ?? (before && !isSilent ? before : {});
    const input = move ? { ...given, [move]: true } : given;
    this.#held = stillHeld(input);
    return [tick, this.slot, changeBetween(before, input), queued?.own ?? 0];
  }
}
