import type { Store } from '../../state/store.js';
import type { Table } from '../../state/table.js';

/** The body `id` presses on `other`, or is in one of the sensors on `other`. `part` says which sensor, or is `PRESSING`. */
export type Pair = Readonly<{ id: number; other: number; part: number }>;

export const PRESSING = -1;

/** Those that press come first, then those of each sensor. */
export function comparePairs(a: Pair, b: Pair): number {
  return (
    Number(b.part === PRESSING) - Number(a.part === PRESSING) ||
    a.other - b.other ||
    a.part - b.part ||
    a.id - b.id
  );
}

/** What touches what. A pair is in the row of its `id`, so a floor or a sensor that holds thousands has no long row. */
export class Pairs {
  readonly #rows: Table<readonly Pair[]>;
  /** The same pairs by their `other`. */
  readonly #index = new Map<number, Set<Pair>>();

  constructor(store: Store) {
    this.#rows = store.table('touches', {
      restored: (changes) => {
        for (const { row = [], old = [] } of changes) {
          for (const pair of old) this.#unlist(pair);
          for (const pair of row) this.#list(pair);
        }
      },
    });
  }

  get isEmpty(): boolean {
    return !this.#rows.size;
  }

  find(id: number, other: number, part: number): Pair | undefined {
    return this.#rows.get(id)?.find((pair) => pair.other === other && pair.part === part);
  }

  /** With this id on either side, in no useful order. */
  of(id: number): Pair[] {
    return [...(this.#rows.get(id) ?? []), ...(this.#index.get(id) ?? [])];
  }

  /** In no useful order. */
  all(): Pair[] {
    return [...this.#index.values()].flatMap((pairs) => [...pairs]);
  }

  add(pair: Pair): void {
    this.#rows.set(pair.id, [...(this.#rows.get(pair.id) ?? []), pair].sort(comparePairs));
    this.#list(pair);
  }

  delete(pair: Pair): void {
    const rest = this.#rows.get(pair.id)?.filter((one) => one !== pair);
    if (rest?.length) this.#rows.set(pair.id, rest);
    else this.#rows.delete(pair.id);
    this.#unlist(pair);
  }

  #list(pair: Pair): void {
    this.#index.set(pair.other, (this.#index.get(pair.other) ?? new Set<Pair>()).add(pair));
  }

  #unlist(pair: Pair): void {
    const pairs = this.#index.get(pair.other);
    if (pairs?.delete(pair) && !pairs.size) this.#index.delete(pair.other);
  }
}
