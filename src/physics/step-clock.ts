/** Rounding must not put off a step that is just due. */
const DUE = 1 - 1e-6;

/** Turns the uneven time of frames into whole steps. */
export class StepClock {
  /** In steps. */
  #owed = 0;

  /** `stepLength` is in seconds. */
  constructor(private readonly stepLength: number) {}

  /** How far the time has gone into the next step, once all that are due have been taken. */
  get alpha(): number {
    return Math.max(this.#owed, 0);
  }

  add(seconds: number): void {
    this.#owed += seconds / this.stepLength;
  }

  /** Counts a step as run, if one is due. */
  take(): boolean {
    if (this.#owed < DUE) return false;
    this.#owed -= 1;
    return true;
  }

  /** Gives up on the steps that are still due, and returns how many those were. */
  skip(): number {
    const skipped = Math.floor(this.alpha);
    this.#owed -= skipped;
    return skipped;
  }

  reset(): void {
    this.#owed = 0;
  }
}
