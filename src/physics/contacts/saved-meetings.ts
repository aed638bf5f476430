import type { Contact } from 'planck';
import type { Store } from '../../state/store.js';
import type { Table } from '../../state/table.js';
import type { EngineContact } from '../engine/parts.js';
import { checkRow, refuse } from '../engine/tables/rows.js';
import type { EngineWorld } from '../engine/world.js';
import type { Meeting, Meetings } from './one-way.js';

/** The simulation's meetings with one-way platforms. */
export class SavedMeetings implements Meetings {
  /** By the contact's key. */
  readonly #table: Table<Meeting>;

  constructor(world: EngineWorld, store: Store) {
    this.#table = store.table<Meeting>('physics.platforms', {
      restored(changes): void {
        for (const { key, row } of changes) {
          if (!row) continue;
          checkRow(row, 'a meeting with a platform', 2);
          if (!world.contacts.has(key)) refuse(`there is no contact ${key}`);
        }
      },
    });
  }

  get size(): number {
    return this.#table.size;
  }

  get(contact: Contact): Meeting | undefined {
    return this.#table.get((contact as EngineContact).key);
  }

  set(contact: Contact, meeting: Meeting | undefined): void {
    const { key } = contact as EngineContact;
    if (meeting) this.#table.set(key, meeting);
    else this.#table.delete(key);
  }
}
