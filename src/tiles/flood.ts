import type { SavedPart } from '../saved-part.js';
import { Scores } from './scores.js';
import type { Ways } from './ways.js';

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
  readonly #scores: Scores;
  #queue: number[] = [];
  #head = 0;

  constructor(private readonly ways: Ways) {
    this.#scores = new Scores(ways.grid);
  }

  /** Whether the present search has reached all that it can. */
  get done(): boolean {
    return this.#head === this.#queue.length;
  }

  /** 0 for a cell from which no way is known. */
  scoreOf(cell: number): number {
    const score = this.#scores.get(cell);
    return score >= this.#validFrom ? score : 0;
  }

  /** A cell's score in the present search, whatever searches came before. */
  freshScoreOf(cell: number): number {
    return this.#scores.get(cell) - this.#freshFrom;
  }

  isFresh(cell: number): boolean {
    return this.#scores.get(cell) >= this.#freshFrom;
  }

  /** The first source is the goal, and the rest are one step from it. */
  restart(sources: number[], keepOld: boolean): void {
    const span = this.ways.grid.columns * this.ways.grid.rows + 2;
    this.#freshFrom += span;
    if (!keepOld) this.#validFrom = this.#freshFrom;
    sources.forEach((cell, at) => this.#scores.set(cell, this.#freshFrom + span - (at ? 2 : 1)));
    this.#queue = [...sources];
    this.#head = 0;
  }

  /** Spreads from at most this many cells. */
  spread(cells: number): void {
    const queue = this.#queue;
    for (let left = cells; left > 0 && this.#head < queue.length; left--) {
      const cell = queue[this.#head++];
      const score = this.#scores.get(cell) - 1;
      for (let side = 0; side < 4; side++) {
        const next = this.ways.step(cell, side < 2 ? 2 * side - 1 : 0, side < 2 ? 0 : 2 * side - 5);
        if (next < 0 || this.#scores.get(next) >= this.#freshFrom) continue;
        this.#scores.set(next, score);
        queue.push(next);
      }
    }
    queue.splice(0, this.#head);
    this.#head = 0;
    // Whatever a finished search has not reached is cut off from the source.
    if (this.done) this.#validFrom = this.#freshFrom;
  }

  save(): SavedPart {
    const scores = this.#scores.save();
    const queue = Int32Array.from(this.#queue);
    const [validFrom, freshFrom] = [this.#validFrom, this.#freshFrom];
    return {
      bytes: scores.bytes + queue.byteLength,
      restore: (): void => {
        scores.restore();
        this.#queue = Array.from(queue);
        this.#validFrom = validFrom;
        this.#freshFrom = freshFrom;
      },
    };
  }
}
