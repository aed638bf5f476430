/** Below this share of its speed, the world is slowed down. */
const SLOWED = 0.85;
/** Milliseconds of ticking for each 1/60 s. With less, it is the machine that is busy, and not the scene that is heavy. */
const HEAVY = 4;
/** Slow periods in a row. The first of a run is always slow, while code is compiled and the art is painted. */
const PERIODS = 3;

/** Ticks played and given up on in a period, and the milliseconds that the played ones took. */
type Work = { ticks: number; dropped: number; time: number };

/** Tells when a scene is too heavy to run at its speed. */
export class Pace {
  /** The share of its speed at which the world runs, while it is too heavy. */
  slowedTo?: number;
  #slowPeriods = 0;

  measure({ ticks, dropped, time }: Work, speed: number): void {
    const share = ticks / (ticks + dropped);
    if (!(share < SLOWED && (time / ticks) * speed >= HEAVY)) return this.forget();
    if (++this.#slowPeriods >= PERIODS) this.slowedTo = share;
  }

  forget(): void {
    this.slowedTo = undefined;
    this.#slowPeriods = 0;
  }
}
