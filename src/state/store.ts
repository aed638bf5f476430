import { digestOf, textOfDigest } from './digest.js';
import { digestOfRows, type Rows } from './rows.js';
import { Table, type TableHooks } from './table.js';

/** The rows of each of a store's tables at one time, in the order of `Store.names`. */
export type State = readonly Rows<unknown>[];

/** Holds all that can change a later tick. Saving, restoring and hashing know nothing more of a world than this. */
export class Store {
  readonly names: string[] = [];
  readonly #tables: Table<unknown>[] = [];

  /**
   * Tables are restored one by one, in the order in which they were made. So one table's `restored` may disturb the
   * live objects of a later one, which then flushes and restores those too.
   */
  table<Row>(name: string, hooks?: TableHooks<Row>): Table<Row> {
    const table = new Table(hooks);
    this.names.push(name);
    this.#tables.push(table);
    return table;
  }

  save(): State {
    return this.#tables.map((table) => table.save());
  }

  restore(state: State): void {
    this.#tables.forEach((table, at) => table.restore(state[at]));
  }
}

/** 64 bits, as 16 hex digits. `constants` is plain data that bears on a world and never changes. */
export function hashOf(state: State, constants?: unknown): string {
  return textOfDigest(digestOf([constants, state.map(digestOfRows)]));
}
