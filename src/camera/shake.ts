import { lerp, type Point } from '../math/point.js';
import { noise } from '../math/random.js';

/** Changes of direction a second. */
const FREQUENCY = 28;

export class Shake {
  #strength = 0;
  #duration = 1;
  #left = 0;
  #clock = 0;

  /** A weaker shake does not cut a stronger one short. */
  start(strength: number, duration: number): void {
    if (strength < this.#size()) return;
    this.#strength = strength;
    this.#left = this.#duration = duration;
  }

  advance(dt: number): void {
    this.#clock += dt;
    this.#left = Math.max(this.#left - dt, 0);
  }

  /** In screen pixels. It depends on time alone, so every frame rate shows the same shake. */
  offset(seed: number): Point {
    const beats = this.#clock * FREQUENCY;
    const beat = Math.floor(beats);
    const swing = (axis: number): number =>
      (2 * lerp(noise(seed, axis, beat), noise(seed, axis, beat + 1), beats - beat) - 1) * this.#size();
    return { x: swing(0), y: swing(1) };
  }

  #size(): number {
    return this.#strength * (this.#left / this.#duration) ** 2;
  }
}
