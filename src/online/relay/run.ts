import { MAX_PLAYERS } from '../../scene/parts.js';
import type { Clock } from '../ports.js';
import { BATCH, type BodyOf, TICK_MS } from '../protocol.js';
import { Stamper } from './stamper.js';

/** Ticks between messages while nothing changes. */
const IDLE = 6;
/** Ticks. If the relay itself was held up for longer, the rest is dropped rather than caught up. */
const MAX_CATCH_UP = 30;

/** A room's clock. It closes ticks on time, whoever is late, and passes on their inputs. */
export class Run {
  /** The last tick that is closed. */
  tick = 0;
  readonly slots = Array.from({ length: MAX_PLAYERS }, (_, slot) => new Stamper(slot));
  #start: number;
  #told = 0;
  #cancel?: () => void;

  /** `id` is the time of its start. `began` is that of its scene, which an earlier run may have played. */
  constructor(
    readonly id: number,
    readonly began: number,
    private readonly clock: Clock,
    private readonly tell: (ticks: BodyOf<'ticks'>) => void,
  ) {
    this.#start = clock.now();
    this.#wait();
  }

  /** In ticks, with a fraction. */
  get time(): number {
    return (this.clock.now() - this.#start) / TICK_MS;
  }

  stop(): void {
    this.#cancel?.();
  }

  #wait(): void {
    this.#cancel = this.clock.after(Math.ceil((this.tick + BATCH - this.time) * TICK_MS), () => {
      this.#start += Math.max(this.time - this.tick - MAX_CATCH_UP, 0) * TICK_MS;
      // A timer can fire a little early.
      while (this.time + 0.1 >= this.tick + BATCH) this.#closeBatch();
      this.#wait();
    });
  }

  #closeBatch(): void {
    const [, entries, pointers]: BodyOf<'ticks'> = [0, [], []];
    for (let done = 0; done < BATCH; done++) {
      this.tick++;
      for (const stamper of this.slots) {
        const entry = stamper.close(this.tick);
        if (entry) entries.push(entry);
      }
    }
    for (const stamper of this.slots) {
      if (stamper.pointer !== undefined) pointers.push([stamper.slot, stamper.pointer]);
      stamper.pointer = undefined;
    }
    if (entries.length || pointers.length || this.tick - this.#told >= IDLE)
      this.tell([(this.#told = this.tick), entries, pointers]);
  }
}
