import type { Input } from '../rules/input.js';

/** What is held and which way, without the small moves of a stick or a pointer. */
function pressesOf(input: Input): string {
  return JSON.stringify(input, (key, value: unknown) =>
    key === 'aim' ? undefined : key === 'x' || key === 'y' ? Math.sign(value as number) : value,
  );
}

/** Holds the ticks back for a moment. Each press and release in that time then gets a tick of its own, in order. */
export class HitStop {
  /** Seconds to go. */
  left = 0;
  readonly #waiting: Input[] = [];

  /** For each frame that it lasts. */
  wait(dt: number, input: Input): void {
    this.left -= dt;
    const last = this.#waiting.at(-1);
    if (!last || pressesOf(last) !== pressesOf(input)) this.#waiting.push(input);
  }

  /** The next input that was held back, if any is left. */
  take(): Input | undefined {
    return this.#waiting.shift();
  }
}
