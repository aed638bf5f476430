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

  /** About how many of the saved rows are new since the last call. */
  countNewRows(): number {
    return this.#tables.reduce((sum, table) => sum + table.countNewRows(), 0);
  }

  /**
   * If a hook throws, the later tables are restored all the same, since their live objects may hang on those of the
   * earlier ones. The world is then unfit to step, but restoring a sound state mends it.
   */
  restore(state: State): void {
    const errors: unknown[] = [];
    this.#tables.forEach((table, at) => {
      try {
        table.restore(state[at]);
      } catch (error) {
        errors.push(error);
      }
    });
    if (errors.length) throw errors[0];
  }
}

/** 64 bits, as 16 hex digits. `constants` is plain data that bears on a world and never changes. */
export function hashOf(state: State, constants?: unknown): string {
  return textOfDigest(digestOf([constants, state.map(digestOfRows)]));
}
