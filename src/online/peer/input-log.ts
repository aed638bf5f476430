// Every confirmed input since the scene began, packed. It goes to those who join late, and makes the recording.
import * as z from 'zod/mini';
import { parseStrictJson } from '../../encoding/json.js';
import { FlingboxError } from '../../error.js';
import { MAX_UNPACKED, sizeOfLine } from '../../replay/input-lines.js';
import { HASH_EVERY, MAX_TICKS, type Tape } from '../../replay/tape.js';
import { type Input, playerFields } from '../../rules/input.js';
import { listOf } from '../../scene/fields.js';
import { MAX_PLAYERS } from '../../scene/parts.js';
import { parseWith } from '../../scene/schema-errors.js';
import {
  actsOnce,
  applyChange,
  changeBetween,
  changeSchema,
  type PackedInput,
  stillHeld,
  unpackInput,
} from '../packed-input.js';
import { MAX_MESSAGE, pack, slot, unpack } from '../protocol.js';

/** Bytes. Four people who drag all the time fill it in about three quarters of an hour. */
const MAX_LOG = 16 * 1024 * 1024;
const MAX_RECORD = 2 * MAX_MESSAGE;
/** Each record starts with its tick and its size. */
const HEADER = 8;
const recordSchema = listOf(z.tuple([slot, changeSchema]), MAX_PLAYERS);

/** One tick's inputs, by slot. */
export type Inputs = readonly PackedInput[];
export const NOTHING_HELD: Inputs = Array.from({ length: MAX_PLAYERS }, () => ({}));

/** As `Simulation.step` takes them. */
export function inputOf(inputs: Inputs): Input {
  const used = inputs.findLastIndex((input) => Object.keys(input).length) + 1;
  const edits = inputs.find((input) => 'edits' in input)?.edits;
  return { ...(edits !== undefined && parseEdits(edits)), players: inputs.slice(0, used).map(unpackInput) };
}

function parseEdits(text: string): Input {
  const edits = parseStrictJson(text, 'an edit');
  if (!edits || typeof edits !== 'object' || Object.keys(edits).some((name) => name in playerFields))
    throw new FlingboxError('an edit may only change the world');
  // A recording could not hold a negative zero.
  return JSON.parse(JSON.stringify(edits)) as Input;
}

export class InputLog {
  /** The last tick that it holds. It stays behind once the log is full. */
  ticks = 0;
  /** Those after every `HASH_EVERY` ticks, from tick 0. */
  hashes: string[] = [];
  #bytes = new Uint8Array(1024);
  #size = 0;

  add(tick: number, before: Inputs, inputs: Inputs, hashOf: () => string): void {
    if (tick !== this.ticks + 1 || tick > MAX_TICKS) return;
    const changes = inputs.flatMap((input, at) => {
      const change = input === before[at] && !actsOnce(input) ? {} : changeBetween(before[at], input);
      return Object.keys(change).length ? [[at, change]] : [];
    });
    if (changes.length) {
      const record = pack(changes);
      if (record.length > MAX_RECORD || this.#size + HEADER + record.length > MAX_LOG) return;
      const header = new DataView(new ArrayBuffer(HEADER));
      header.setUint32(0, tick);
      header.setUint32(4, record.length);
      this.#append(new Uint8Array(header.buffer));
      this.#append(record);
    }
    this.ticks = tick;
    if (tick % HASH_EVERY === 0) this.hashes.push(hashOf());
  }

  /** The records of the ticks after this one. */
  bytesAfter(tick: number): Uint8Array {
    return this.#bytes.slice(this.#endOf(tick), this.#size);
  }

  /** A log of this one's records up to a tick, and another peer's after it. */
  joined(tick: number, bytes: Uint8Array, { ticks, hashes }: Pick<InputLog, 'ticks' | 'hashes'>): InputLog {
    const log = Object.assign(new InputLog(), { ticks, hashes });
    const end = this.#endOf(tick);
    if (end + bytes.length > MAX_LOG) throw new FlingboxError('its inputs are too large');
    log.#append(this.#bytes.subarray(0, end));
    log.#append(bytes);
    if (log.#endOf(ticks) !== log.#size || hashes.length !== Math.floor(ticks / HASH_EVERY) + 1)
      throw new FlingboxError('its inputs are damaged');
    return log;
  }

  /** If the log or the tape is full, the tape ends at the last hash before that. */
  toTape(empty: Tape, confirmed: { tick: number; hash: string }): Tape {
    const inputs: Input[] = [];
    let bytes = 0;
    for (const input of this.#inputs()) {
      bytes += sizeOfLine(inputs.at(-1), input);
      if (bytes > MAX_UNPACKED) break;
      inputs.push(input);
    }
    const isWhole = inputs.length === confirmed.tick;
    if (!isWhole) inputs.length -= inputs.length % HASH_EVERY;
    const kept = this.hashes.slice(0, Math.floor(inputs.length / HASH_EVERY) + 1);
    const hashes = new Map(kept.map((hash, at) => [at * HASH_EVERY, hash]));
    if (isWhole) hashes.set(confirmed.tick, confirmed.hash);
    return { ...empty, inputs, hashes, bytes };
  }

  *#inputs(): Generator<Input> {
    const records = this.#records();
    let record = records.next().value;
    let held = NOTHING_HELD;
    let input = inputOf(held);
    for (let tick = 1; tick <= this.ticks; tick++) {
      if (record?.tick === tick || held.some(actsOnce)) {
        const next = held.map(stillHeld);
        if (record?.tick === tick) {
          const packed = unpack(this.#bytes.subarray(record.start + HEADER, record.end), MAX_RECORD);
          for (const [at, change] of parseWith(recordSchema, packed, ['inputs', tick]))
            next[at] = applyChange(next[at], change);
          record = records.next().value;
        }
        input = inputOf((held = next));
      }
      yield input;
    }
  }

  /** It ends early at a record that is out of order or cut off. */
  *#records(): Generator<{ tick: number; start: number; end: number }, undefined> {
    const view = new DataView(this.#bytes.buffer);
    for (let start = 0, last = 0; start + HEADER <= this.#size;) {
      const tick = view.getUint32(start);
      const end = start + HEADER + view.getUint32(start + 4);
      if (tick <= last || end > this.#size) return;
      yield { tick, start, end };
      [start, last] = [end, tick];
    }
  }

  #endOf(tick: number): number {
    let end = 0;
    for (const record of this.#records()) {
      if (record.tick > tick) break;
      end = record.end;
    }
    return end;
  }

  #append(bytes: Uint8Array): void {
    if (this.#size + bytes.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#size + bytes.length));
      larger.set(this.#bytes.subarray(0, this.#size));
      this.#bytes = larger;
    }
    this.#bytes.set(bytes, this.#size);
    this.#size += bytes.length;
  }
}
