import type { Clock } from '../ports.js';

/** `perSecond` is the steady rate, and `burst` how much may come at once. */
export type Rate = { perSecond: number; burst: number };

/** A token bucket. */
export class Allowance {
  #spent = 0;
  #time: number;

  constructor(private readonly clock: Clock) {
    this.#time = clock.now();
  }

  /** False if the amount is more than is left. */
  take(amount: number, { perSecond, burst }: Rate): boolean {
    const now = this.clock.now();
    this.#spent = Math.max(this.#spent - ((now - this.#time) * perSecond) / 1000, 0);
    this.#time = now;
    if (this.#spent + amount > burst) return false;
    this.#spent += amount;
    return true;
  }
}
