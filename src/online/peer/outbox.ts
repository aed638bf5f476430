import { isSameJson } from '../../encoding/plain-data.js';
import {
  actsOnce,
  type Change,
  changeBetween,
  type PackedInput,
  type PackedPoint,
  stillHeld,
  supersedes,
} from '../packed-input.js';
import { BATCH, type BodyOf, MAX_LIST } from '../protocol.js';

/** Inputs that wait for a tick, as on a screen with more frames than ticks. Past this, the oldest press is dropped. */
const MAX_WAITING = 3;
/** Ticks between two reports of the pointer. */
const POINTER_EVERY = 4;

type Sealed = { tick: number; input: PackedInput };

/** A peer's own inputs in one run, from the frame that gives them until the relay has confirmed them. */
export class Outbox {
  /** The last tick that has its input. */
  sealed = 0;
  #waiting: PackedInput[] = [];
  #last: PackedInput = {};
  #unsent: { tick: number; change: Change }[] = [];
  #unconfirmed: Sealed[] = [];
  #pointer: { at: PackedPoint | null; tick: number } = { at: null, tick: -Infinity };

  offer(input: PackedInput): void {
    const waiting = this.#waiting;
    const last = waiting.at(-1);
    if (last && supersedes(input, last)) waiting.pop();
    const spare = waiting.length >= MAX_WAITING ? waiting.findIndex((one) => !actsOnce(one)) : -1;
    if (spare >= 0) waiting.splice(spare, 1);
    waiting.push(input);
  }

  /** Gives a tick the oldest input that waits. */
  seal(tick: number): void {
    this.sealed = tick;
    const input = this.#waiting.shift() ?? stillHeld(this.#last);
    const change = changeBetween(this.#last, input);
    this.#last = input;
    if (!Object.keys(change).length) return;
    this.#unsent.push({ tick, change });
    this.#unconfirmed.push({ tick, input });
  }

  /** The message that is due, if any. `next` is the tick that the next frame will probably seal. */
  flush(next: number, at: PackedPoint | null): BodyOf<'inputs'> | undefined {
    const tick = this.sealed;
    const due = Math.ceil((this.#unsent[0]?.tick ?? tick) / BATCH) * BATCH;
    // An edit goes alone, so that two large ones never share a message.
    if (tick < due && next <= due && !this.#unsent[0]?.change.edits) return undefined;
    const hasMoved = tick - this.#pointer.tick >= POINTER_EVERY && !isSameJson(at, this.#pointer.at);
    if (hasMoved) this.#pointer = { at, tick };
    const changes = this.#unsent
      .splice(0)
      .map((one): [number, Change] => [Math.min(tick - one.tick, MAX_LIST), one.change]);
    if (hasMoved) return [tick, changes, at];
    return changes.length ? [tick, changes] : undefined;
  }

  /** The relay has taken in all that was meant for ticks up to this one. */
  confirm(tick: number): void {
    this.#unconfirmed = this.#unconfirmed.filter((one) => one.tick > tick);
  }

  /** What the relay will probably make of a tick, if not what was held. Late inputs land on the `first` that is open. */
  predict(tick: number, first: number): PackedInput | undefined {
    return this.#unconfirmed.findLast((one) => Math.max(one.tick, first) === tick)?.input;
  }
}
