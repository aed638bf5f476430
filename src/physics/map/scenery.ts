import type { Body, World } from 'planck';
import { type SavedPart, saveMap } from '../../saved-part.js';
import type { Store } from '../../state/store.js';
import type { Table } from '../../state/table.js';
import { refuse } from '../engine/tables/rows.js';

/** Parts of the map that are built on demand, each from its number alone. */
export class Scenery {
  /** A part that holds nothing has an entry too, with no body. Those entries are only a cache. */
  readonly parts = new Map<number, Body | undefined>();
  /** A row of `true` for each part that has a body. */
  #table?: Table<true>;

  constructor(
    private readonly world: World,
    private readonly build: (part: number) => Body | undefined,
  ) {}

  need(part: number): void {
    if (this.parts.has(part)) return;
    const body = this.build(part);
    this.parts.set(part, body);
    if (body) this.#table?.set(part, true);
  }

  drop(part: number): void {
    this.#destroy(part);
    this.#table?.delete(part);
  }

  /** For the simulation. Call it before any part is built. */
  keepIn(store: Store, name: string): void {
    this.#table = store.table(name, {
      restored: (changes) => {
        for (const { key, row } of changes) {
          if (!row) this.#destroy(key);
          else if (!this.parts.get(key))
            this.parts.set(key, this.build(key) ?? refuse(`the map has nothing at ${name} ${key}`));
        }
      },
    });
  }

  /** For a caller's world, whose own save brings the bodies back. */
  save(): SavedPart {
    return saveMap(this.parts);
  }

  #destroy(part: number): void {
    const body = this.parts.get(part);
    if (body) this.world.destroyBody(body);
    this.parts.delete(part);
  }
}
