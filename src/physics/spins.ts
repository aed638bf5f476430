import type { Store } from '../state/store.js';
import type { Table } from '../state/table.js';
import type { Body } from './body.js';
import { refuse } from './engine/tables/rows.js';
import { isSpinningFast } from './stepping.js';

/** What the simulation remembers of how bodies were turning when they were made. */
export class Spins {
  /** By id: those that began with more spin than one step a tick allows, for as long as they have it. */
  readonly #fast: Table<true>;
  /** By id: a body's `lostTurns`, unless that is 0. */
  readonly #lostTurns: Table<number>;

  constructor(
    store: Store,
    private readonly bodyWithId: (id: number) => Body | undefined,
  ) {
    this.#fast = store.table('physics.spinning');
    this.#lostTurns = store.table<number>('physics.lostTurns', {
      restored(changes): void {
        for (const { key, row } of changes) {
          const body = bodyWithId(key);
          if (row !== undefined && !(body && Number.isInteger(row)))
            refuse(`body ${key} cannot have those turns`);
          if (body) body.lostTurns = row ?? 0;
        }
      },
    });
  }

  add({ id, spin, lostTurns }: Body): void {
    if (isSpinningFast(spin)) this.#fast.set(id, true);
    if (lostTurns) this.#lostTurns.set(id, lostTurns);
  }

  delete({ id }: Body): void {
    this.#fast.delete(id);
    this.#lostTurns.delete(id);
  }

  /** rad/s, among those that began fast. */
  fastest(): number {
    let fastest = 0;
    for (const id of this.#fast.size ? this.#fast.keys() : []) {
      const spin = this.bodyWithId(id)?.spin ?? 0;
      if (isSpinningFast(spin)) fastest = Math.max(fastest, Math.abs(spin));
      else this.#fast.delete(id);
    }
    return fastest;
  }
}
