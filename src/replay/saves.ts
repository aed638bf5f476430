import type { Saved } from '../rules/saves/saved.js';

const MEGABYTE = 1024 * 1024;
/** Ticks between saves, and so the most that a resume near the present has to play again. */
export const SAVE_EVERY = 15;
/** Up to `count` saves are kept if they fit in `most` bytes, and more if they fit in `spare`. */
const BUDGET = { count: 64, spare: 8 * MEGABYTE, most: 64 * MEGABYTE };
/** Thinning looks at every save, so their number has a limit too. */
const MOST_SAVES = 256;

/** Saves of one run, in bounded memory: close together near the latest, and further apart away from it. */
export class Saves {
  /** By tick. The first is never dropped. */
  readonly #saves: Saved[] = [];

  /** The latest at or before a tick. */
  before(tick: number): Saved {
    return this.#saves.findLast((saved) => saved.tick <= tick) ?? this.#saves[0];
  }

  has(tick: number): boolean {
    return this.#saves.some((saved) => saved.tick === tick);
  }

  add(saved: Saved): void {
    this.#saves.splice(this.#saves.findLastIndex(({ tick }) => tick < saved.tick) + 1, 0, saved);
    while (this.#isOverBudget()) this.#saves.splice(this.#leastMissed(saved.tick), 1);
  }

  dropAfter(tick: number): void {
    this.#saves.length = this.#saves.indexOf(this.before(tick)) + 1;
  }

  #isOverBudget(): boolean {
    const count = this.#saves.length;
    const bytes = this.#saves.reduce((sum, saved) => sum + saved.bytes, 0);
    return count > MOST_SAVES || (count > 2 && bytes > (count > BUDGET.count ? BUDGET.spare : BUDGET.most));
  }

  /** The index of the save that would leave the smallest gap for its distance from `now`. */
  #leastMissed(now: number): number {
    const saves = this.#saves;
    const costs = saves.map(({ tick }, at) =>
      at === 0 || at === saves.length - 1
        ? Infinity
        : (saves[at + 1].tick - saves[at - 1].tick) / (Math.abs(tick - now) + SAVE_EVERY),
    );
    return costs.indexOf(Math.min(...costs));
  }
}
