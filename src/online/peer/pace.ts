import { TICK } from '../../sim/tick.js';
import { TICK_MS } from '../protocol.js';

/** Ticks between taking one's own input and the tick that it is for. */
export const INPUT_DELAY = 1;
/** Ticks by which an input should be early at the relay. It is sent on a frame, which can be up to a tick after its time. */
const MARGIN = 1.5;
const SAMPLES = 12;
/** Ticks. */
const MAX_JITTER = 6;
/** Ticks. A smaller error is made up by running faster or slower, and a larger one by a jump or a wait. */
const MAX_ERROR = 8;
/** The change of speed for each tick of error, and the most. */
const GAIN = 0.03;
const MAX_CHANGE = 0.1;

/** Keeps a peer just far enough ahead of the relay for its inputs to arrive in time. */
export class Pace {
  /** In ticks of the run, with a fraction. */
  #position?: number;
  /** For the latest pings: the room's tick when one arrived, less our time in ticks when it was sent. */
  #offsets: number[] = [];

  get isKnown(): boolean {
    return this.#offsets.length > 0;
  }

  onPong(sent: number, roomTick: number): void {
    this.#offsets = [...this.#offsets.slice(1 - SAMPLES), roomTick - sent / TICK_MS];
  }

  /** Where the peer should be after a frame of `dt` seconds. It stays between `least` and `most`. */
  advance(dt: number, now: number, least: number, most: number): number {
    // Most inputs should be in time. Pings that met a stall say nothing of the next ones.
    const quickest = Math.min(...this.#offsets);
    const usual = this.#offsets.filter((one) => one <= quickest + MAX_JITTER).sort((a, b) => b - a);
    const offset = usual[Math.floor(usual.length / 4)];
    const target = now / TICK_MS + offset + MARGIN - INPUT_DELAY;
    const before = this.#position ?? -Infinity;
    const ticks = dt / TICK;
    const error = target - (before + ticks);
    const change = Math.min(Math.max(error * GAIN, -MAX_CHANGE), MAX_CHANGE);
    const next = Math.abs(error) > MAX_ERROR ? target : before + ticks * (1 + change);
    return (this.#position = Math.max(Math.min(next, most), before, least));
  }
}
