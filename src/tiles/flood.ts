import type { Passages } from './passages.js';

/**
 * A breadth-first search that can be spread over many ticks. Each cell that it reaches gets a score, higher
 * nearer the source. A new search scores above all older ones, so their cells still lead somewhere useful:
 * to the old source, from where the new search is near.
 */
export class Flood {
  /** Scores below this lead nowhere. */
  #validFrom = 1;
  /** Scores from this up are the present search's. */
  #freshFrom = 1;
  readonly #scores: Float64Array;
  #queue: number[] = [];
  #head = 0;

  constructor(private readonly passages: Passages) {
    this.#scores = new Float64Array(passages.grid.cells.length);
  }

  /** Whether the present search has reached all that it can. */
  get done(): boolean {
    return this.#head === this.#queue.length;
  }

  /** 0 for a cell from which no way is known. */
  scoreOf(cell: number): number {
    return this.#scores[cell] >= this.#validFrom ? this.#scores[cell] : 0;
  }

  isFresh(cell: number): boolean {
    return this.#scores[cell] >= this.#freshFrom;
  }

  /** The first source is the goal, and the rest are one step from it. */
  restart(sources: number[], keepOld: boolean): void {
    const span = this.#scores.length + 2;
    this.#freshFrom += span;
    if (!keepOld) this.#validFrom = this.#freshFrom;
    sources.forEach((cell, at) => (this.#scores[cell] = this.#freshFrom + span - (at ? 2 : 1)));
    this.#queue = [...sources];
    this.#head = 0;
  }

  /** Spreads from at most this many cells. */
  spread(cells: number): void {
    const queue = this.#queue;
    for (let left = cells; left > 0 && this.#head < queue.length; left--) {
      const cell = queue[this.#head++];
      for (let side = 0; side < 4; side++) {
        const next = this.passages.step(cell, side < 2 ? 2 * side - 1 : 0, side < 2 ? 0 : 2 * side - 5);
        if (next < 0 || this.#scores[next] >= this.#freshFrom) continue;
        this.#scores[next] = this.#scores[cell] - 1;
        queue.push(next);
      }
    }
    queue.splice(0, this.#head);
    this.#head = 0;
    // Whatever a finished search has not reached is cut off from the source.
    if (this.done) this.#validFrom = this.#freshFrom;
  }
}
