import type { SavedPart } from '../saved-part.js';
import type { GridLayout } from './grid.js';

/** A page is a square of 16 x 16 cells, so that a search's front crosses few of them. */
const SHIFT = 4;
const MASK = (1 << SHIFT) - 1;
const PAGE_CELLS = 1 << (2 * SHIFT);
const SLOT_BYTES = 8;
/** With the array's own head. */
const PAGE_BYTES = PAGE_CELLS * SLOT_BYTES + 200;

/** A number for each cell, 0 at first. A save shares its pages, and a shared page is copied before it changes. */
export class Scores {
  readonly #columns: number;
  readonly #pagesAcross: number;
  #pages: (Float64Array | undefined)[];
  /** For each page, 1 if no save holds it. */
  readonly #isOwn: Uint8Array;
  #ownCount = 0;
  /** The list of pages in the save that was last made or restored. */
  #savedPages?: (Float64Array | undefined)[];

  constructor({ columns, rows }: GridLayout) {
    this.#columns = columns;
    this.#pagesAcross = (columns >> SHIFT) + 1;
    this.#isOwn = new Uint8Array(this.#pagesAcross * ((rows >> SHIFT) + 1));
    this.#pages = new Array<undefined>(this.#isOwn.length).fill(undefined);
  }

  get(cell: number): number {
    const row = (cell / this.#columns) | 0;
    const column = cell - row * this.#columns;
    const page = this.#pages[(row >> SHIFT) * this.#pagesAcross + (column >> SHIFT)];
    return page ? page[((row & MASK) << SHIFT) | (column & MASK)] : 0;
  }

  set(cell: number, score: number): void {
    const row = (cell / this.#columns) | 0;
    const column = cell - row * this.#columns;
    const at = (row >> SHIFT) * this.#pagesAcross + (column >> SHIFT);
    let page = this.#pages[at];
    if (!page || !this.#isOwn[at]) {
      page = this.#pages[at] = page?.slice() ?? new Float64Array(PAGE_CELLS);
      this.#isOwn[at] = 1;
      this.#ownCount++;
    }
    page[((row & MASK) << SHIFT) | (column & MASK)] = score;
  }

  save(): SavedPart {
    const unchanged = this.#ownCount ? undefined : this.#savedPages;
    const pages = unchanged ?? this.#pages.slice();
    const bytes = unchanged ? 0 : pages.length * SLOT_BYTES + this.#ownCount * PAGE_BYTES;
    this.#share(pages);
    return {
      bytes,
      restore: (): void => {
        this.#pages = pages.slice();
        this.#share(pages);
      },
    };
  }

  #share(pages: (Float64Array | undefined)[]): void {
    this.#savedPages = pages;
    this.#isOwn.fill(0);
    this.#ownCount = 0;
  }
}
