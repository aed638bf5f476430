import type { Contact, Fixture } from 'planck';
import { type SavedPart, saveMap } from '../../saved-part.js';
import type { Meeting, Meetings } from '../contacts/one-way.js';

type Entry = { fixtureA: Fixture; childA: number; childB: number; meeting: Meeting };

const isOf = (contact: Contact, { fixtureA, childA, childB }: Entry): boolean =>
  fixtureA === contact.getFixtureA() &&
  childA === contact.getChildIndexA() &&
  childB === contact.getChildIndexB();

/** A level's meetings with one-way platforms. It names no contact, since a restored world has new ones. */
export class LevelMeetings implements Meetings {
  /** By fixture B. The lists never change, so saves share them. */
  readonly #entries = new Map<Fixture, readonly Entry[]>();

  get size(): number {
    return this.#entries.size;
  }

  get(contact: Contact): Meeting | undefined {
    return this.#entries.get(contact.getFixtureB())?.find((entry) => isOf(contact, entry))?.meeting;
  }

  set(contact: Contact, meeting: Meeting | undefined): void {
    const fixtureB = contact.getFixtureB();
    const entries = this.#entries.get(fixtureB)?.filter((entry) => !isOf(contact, entry)) ?? [];
    const [childA, childB] = [contact.getChildIndexA(), contact.getChildIndexB()];
    if (meeting) entries.push({ fixtureA: contact.getFixtureA(), childA, childB, meeting });
    if (entries.length) this.#entries.set(fixtureB, entries);
    else this.#entries.delete(fixtureB);
  }

  save(): SavedPart {
    return saveMap(this.#entries);
  }
}
