// Private steps of planck's search for contacts.
import type { Fixture, World } from 'planck';
import { bodyOf } from '../body.js';

type Proxy = { fixture: Fixture };
type ContactSearch = {
  createContact(a: Proxy, b: Proxy): void;
  m_newFixture: boolean;
  m_broadPhase: { m_moveBuffer: unknown[] };
};

/** Bodies that pass through each other never get a contact, so that not even a character's feet feel them. */
export function letPass(world: World, passes: (a: number, b: number) => boolean): void {
  const search = world as unknown as ContactSearch;
  const createContact = search.createContact.bind(search);
  search.createContact = (proxyA, proxyB): void => {
    const a = bodyOf(proxyA.fixture.getBody());
    const b = bodyOf(proxyB.fixture.getBody());
    if (!a || !b || !passes(a.id, b.id)) createContact(proxyA, proxyB);
  };
}

/** Makes the next step begin with a search, as it does after a fixture is added. */
export function lookForContacts(world: World): void {
  (world as unknown as ContactSearch).m_newFixture = true;
}

/** For a world that is never stepped. Its list of new fixtures would only grow, and each removal searches it. */
export function forgetNewFixtures(world: World): void {
  (world as unknown as ContactSearch).m_broadPhase.m_moveBuffer.length = 0;
}
