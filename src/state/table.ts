import { diffRows, type Rows, withRows } from './rows.js';

/** One row that a restore changed. Undefined stands for no row. */
export type Change<Row> = { key: number; row: Row | undefined; old: Row | undefined };

/** For a table that mirrors live objects, such as planck's, or that has caches to keep. */
export type TableHooks<Row> = {
  /** Writes what has changed in the live objects into the table. It runs before a save and before a restore. */
  flush?(): void;
  /** Makes the live objects match the table, which already has the restored rows. Changes come from the lowest key up. */
  restored?(changes: Change<Row>[]): void;
};

/**
 * Rows of plain data by whole numbers from 0 to 2^53. A row is replaced, never changed in place, so that saves can share it.
 * Saving and restoring cost as much as has changed.
 */
export class Table<Row> {
  readonly #live = new Map<number, Row>();
  /** The keys that were written since `#saved`. */
  readonly #written = new Set<number>();
  #saved: Rows<Row>;
  #newRows = 0;

  constructor(private readonly hooks: TableHooks<Row> = {}) {}

  get size(): number {
    return this.#live.size;
  }

  get(key: number): Row | undefined {
    return this.#live.get(key);
  }

  set(key: number, row: Row): void {
    this.#live.set(key, row);
    this.#written.add(key);
  }

  delete(key: number): void {
    if (!this.#live.delete(key)) return;
    this.#written.add(key);
    // A world that is never saved must not collect the keys of all that came and went.
    if (this.#written.size > 2 * this.#live.size + 1024) this.#fold();
  }

  /** From the lowest up, which unlike the order of writing is the same after a restore. */
  keys(): number[] {
    return [...this.#live.keys()].sort((a, b) => a - b);
  }

  save(): Rows<Row> {
    this.hooks.flush?.();
    return this.#fold();
  }

  restore(rows: Rows<Row>): void {
    const changes: Change<Row>[] = [];
    diffRows(this.save(), rows, (key, row, old) => {
      changes.push({ key, row, old });
      if (row === undefined) this.#live.delete(key);
      else this.#live.set(key, row);
    });
    this.#saved = rows;
    if (changes.length) this.hooks.restored?.(changes.sort((a, b) => a.key - b.key));
  }

  /** About how many of its saved rows are new since the last call. */
  countNewRows(): number {
    const count = Math.min(this.#newRows, this.size);
    this.#newRows = 0;
    return count;
  }

  #fold(): Rows<Row> {
    if (!this.#written.size) return this.#saved;
    this.#saved = withRows(this.#saved, this.#written, this.#live);
    this.#newRows += this.#written.size;
    this.#written.clear();
    return this.#saved;
  }
}
