// Contacts come from a pool that all worlds share, so a save holds what they say, and never the objects.
import type {
  ContactClass,
  ContactEdge,
  FeatureId,
  Manifold,
  RawBody,
  RawContact,
  RawFixture,
  RawWorld,
} from './insides.js';
import type { Ledger } from './ledger.js';

const MOST_NUMBERS = 18;
const Flag = {
  enabled: 1,
  touching: 2,
  filter: 4,
  island: 8,
  toi: 16,
  /** Its material is that of the contact before it. */
  alike: 32,
  /** It is with some edge of a chain other than the first. */
  indexed: 64,
};
/** Above the flags lie two bits for the count of points, and then the manifold's type, from -1 up. */
const POINTS_SHIFT = 7;
const TYPE_SHIFT = 9;

/** A polygon's corner takes 12 bits and a type 2, all counted from -1. The key follows from them. */
function packId({ indexA, indexB, typeA, typeB }: FeatureId): number {
  return ((indexA + 1) << 16) | ((indexB + 1) << 4) | ((typeA + 1) << 2) | (typeB + 1);
}

function unpackId(id: FeatureId, packed: number): void {
  id.indexA = (packed >> 16) - 1;
  id.indexB = ((packed >> 4) & 0xfff) - 1;
  id.typeA = ((packed >> 2) & 3) - 1;
  id.typeB = (packed & 3) - 1;
  id.key = id.indexA + id.indexB * 4 + id.typeA * 16 + id.typeB * 64;
}

function copyManifold(ledger: Ledger, manifold: Manifold): void {
  if (!manifold.pointCount) return;
  ledger.point(manifold.localNormal);
  ledger.point(manifold.localPoint);
  for (let at = 0; at < manifold.pointCount; at++) {
    const point = manifold.points[at];
    ledger.point(point.localPoint);
    point.normalImpulse = ledger.number(point.normalImpulse);
    point.tangentImpulse = ledger.number(point.tangentImpulse);
    if (ledger.isReading) unpackId(point.id, ledger.read());
    else ledger.write(packId(point.id));
  }
}

function copyMaterial(ledger: Ledger, contact: RawContact): void {
  contact.m_friction = ledger.number(contact.m_friction);
  contact.m_restitution = ledger.number(contact.m_restitution);
  contact.m_tangentSpeed = ledger.number(contact.m_tangentSpeed);
}

function hasSameMaterial(a: RawContact, b: RawContact): boolean {
  return (
    Object.is(a.m_friction, b.m_friction) &&
    Object.is(a.m_restitution, b.m_restitution) &&
    Object.is(a.m_tangentSpeed, b.m_tangentSpeed)
  );
}

function flagsOf(contact: RawContact): number {
  const { pointCount, type } = contact.m_manifold;
  return (
    (contact.m_enabledFlag ? Flag.enabled : 0) |
    (contact.m_touchingFlag ? Flag.touching : 0) |
    (contact.m_filterFlag ? Flag.filter : 0) |
    (contact.m_islandFlag ? Flag.island : 0) |
    (contact.m_toiFlag ? Flag.toi : 0) |
    (contact.m_next && hasSameMaterial(contact, contact.m_next) ? Flag.alike : 0) |
    (contact.m_indexA || contact.m_indexB ? Flag.indexed : 0) |
    (pointCount ? (pointCount << POINTS_SHIFT) | ((type + 1) << TYPE_SHIFT) : 0)
  );
}

function setFlags(contact: RawContact, flags: number): void {
  contact.m_enabledFlag = !!(flags & Flag.enabled);
  contact.m_touchingFlag = !!(flags & Flag.touching);
  contact.m_filterFlag = !!(flags & Flag.filter);
  contact.m_islandFlag = !!(flags & Flag.island);
  contact.m_toiFlag = !!(flags & Flag.toi);
  contact.m_manifold.pointCount = (flags >> POINTS_SHIFT) & 3;
  contact.m_manifold.type = (flags >> TYPE_SHIFT) - 1;
}

/** Oldest first, since adding them in that order gives back the order of the world's list and of each body's. */
export function saveContacts(ledger: Ledger, world: RawWorld): void {
  let oldest = world.m_contactList;
  while (oldest?.m_next) oldest = oldest.m_next;
  ledger.write(oldest?.constructor);
  for (let contact = oldest; contact; contact = contact.m_prev) {
    const flags = flagsOf(contact);
    ledger.reserve(MOST_NUMBERS);
    ledger.write(contact.m_fixtureA);
    ledger.write(contact.m_fixtureB);
    ledger.write(flags);
    if (flags & Flag.indexed) {
      ledger.write(contact.m_indexA);
      ledger.write(contact.m_indexB);
    }
    ledger.write(contact.m_evaluateFcn);
    if (!(flags & Flag.alike)) copyMaterial(ledger, contact);
    copyManifold(ledger, contact.m_manifold);
    // Times of impact outlive a step only when the world is stepped an impact at a time.
    if (world.m_stepComplete) continue;
    ledger.number(contact.m_toi);
    ledger.write(contact.m_toiCount);
  }
  ledger.write(null);
}

/** Takes the contacts out of the world, to be filled anew. Those beyond `wanted` go back to the pool. */
export function detachContacts(world: RawWorld, wanted: number): RawContact[] {
  const contacts: RawContact[] = [];
  for (let contact = world.m_contactList; contact; contact = contact.m_next) contacts.push(contact);
  for (const contact of contacts.splice(0, contacts.length - wanted)) {
    // One that does not touch ends without an event.
    contact.m_touchingFlag = false;
    world.destroyContact(contact);
  }
  return contacts;
}

function linkEdge(edge: ContactEdge, body: RawBody, other: RawBody): void {
  edge.other = other;
  edge.prev = null;
  edge.next = body.m_contactList;
  if (edge.next) edge.next.prev = edge;
  body.m_contactList = edge;
}

/** The pool is reached only by making a contact, which also links and wakes its bodies. That is undone. */
function takeFromPool(Contact: ContactClass, a: RawFixture, b: RawFixture): RawContact {
  const before = [a.m_body as RawBody, b.m_body as RawBody].map((body) => ({
    body,
    isAwake: body.m_awakeFlag,
    sleepTime: body.m_sleepTime,
    edges: body.m_contactList,
  }));
  const contact = Contact.create(a, 0, b, 0);
  for (const { body, isAwake, sleepTime, edges } of before) {
    body.m_awakeFlag = isAwake;
    body.m_sleepTime = sleepTime;
    body.m_contactList = edges;
  }
  return contact;
}

function link(world: RawWorld, contact: RawContact): void {
  const bodyA = contact.m_fixtureA.m_body as RawBody;
  const bodyB = contact.m_fixtureB.m_body as RawBody;
  linkEdge(contact.m_nodeA, bodyA, bodyB);
  linkEdge(contact.m_nodeB, bodyB, bodyA);
  contact.m_prev = null;
  contact.m_next = world.m_contactList;
  if (contact.m_next) contact.m_next.m_prev = contact;
  world.m_contactList = contact;
}

/** The bodies and fixtures are already back. */
export function restoreContacts(ledger: Ledger, world: RawWorld, spare: RawContact[]): void {
  const Contact = ledger.read<ContactClass>();
  world.m_contactList = null;
  for (;;) {
    const fixtureA = ledger.read<RawFixture | null>();
    if (!fixtureA) return;
    const fixtureB = ledger.read<RawFixture>();
    const flags = ledger.read<number>();
    const contact = spare.pop() ?? takeFromPool(Contact, fixtureA, fixtureB);
    contact.m_fixtureA = fixtureA;
    contact.m_fixtureB = fixtureB;
    contact.m_indexA = flags & Flag.indexed ? ledger.read() : 0;
    contact.m_indexB = flags & Flag.indexed ? ledger.read() : 0;
    contact.m_evaluateFcn = ledger.read();
    link(world, contact);
    setFlags(contact, flags);
    if (flags & Flag.alike && contact.m_next) {
      contact.m_friction = contact.m_next.m_friction;
      contact.m_restitution = contact.m_next.m_restitution;
      contact.m_tangentSpeed = contact.m_next.m_tangentSpeed;
    } else {
      copyMaterial(ledger, contact);
    }
    copyManifold(ledger, contact.m_manifold);
    if (world.m_stepComplete) continue;
    contact.m_toi = ledger.number(contact.m_toi);
    contact.m_toiCount = ledger.read();
  }
}
