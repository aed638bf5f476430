// Contacts as data, for a caller's world. planck's own events come while it is locked, for each pair of fixtures.
import type { Body, Contact, ContactImpulse, Fixture, World } from 'planck';
import { type Point, scale } from '../../math/point.js';
import type { Pose } from '../../math/pose.js';
import { attach } from './attached.js';
import { isStillAt, isUpright } from '../character/surfaces.js';
import { checkUnits, checkUnlocked } from '../checks.js';
import {
  bodiesOf,
  closingSpeedOf,
  impulsesOf,
  isPressing,
  NEW_TILE_SPEED,
  pairKeyOf,
} from '../contacts/measures.js';
import { roles, tilesOf } from './marks.js';
import { contactMetOnTheWay, contactOverlaps, poseOf } from '../contacts/overlap.js';
import type { Units } from '../units.js';

/** `at` is in pixels, and `normal` points from `a` to `b`. `speed` is in px/s, and `impulse` in kg px/s. */
type Collided = {
  type: 'collided';
  a: Body;
  b: Body;
  at: Point;
  normal: Point;
  speed: number;
  impulse: number;
};
type Parted = { type: 'parted'; a: Body; b: Body };
/** `fixture` is the sensor's own. */
type Crossed = { type: 'entered' | 'left'; sensor: Body; fixture: Fixture; body: Body };

export type ContactEvent = Collided | Parted | Crossed;

export type ContactEvents = {
  /** What has happened since the last call, in order. */
  take(): ContactEvent[];
  destroy(): void;
};

/** The pairs that touch, each with the event that will end it. */
type Touching = Map<string, ContactEvent>;

const ENTRY_BYTES = 100;

class ContactLog {
  /** These two are replaced and never changed, so that saves share them. */
  events: readonly ContactEvent[] = [];
  touching: Touching = new Map();
  readonly #numbers = new WeakMap<object, number>();
  #lastNumber = 0;
  /** This step's: where awake bodies began, the meetings that may be new, and those that the solver has had. */
  readonly #starts = new Map<Body, Pose>();
  readonly #meetings = new Map<Contact, Collided>();
  readonly #solved = new Set<Collided>();

  constructor(
    private readonly world: World,
    private readonly units: Units,
  ) {}

  beforeStep(): void {
    this.#starts.clear();
    this.#meetings.clear();
    this.#solved.clear();
    for (let body = this.world.getBodyList(); body; body = body.getNext())
      if (body.isAwake() && !body.isStatic()) this.#starts.set(body, poseOf(body));
  }

  /** All of a level's tiles count as one thing, so running from its floor into its wall needs telling apart. */
  noteBeginning(contact: Contact): void {
    const { a, b } = bodiesOf(contact);
    if (tilesOf.has(a) || tilesOf.has(b)) this.#noteMeeting(contact, NEW_TILE_SPEED);
  }

  /** A pair may begin to press long after it began to overlap, as on a one-way platform. */
  beforeSolving(contact: Contact): void {
    if (!this.touching.has(this.#keyOf(bodiesOf(contact)))) this.#noteMeeting(contact, 0);
  }

  afterSolving(contact: Contact, solved: ContactImpulse): void {
    const meeting = this.#meetings.get(contact);
    if (!meeting) return;
    this.#solved.add(meeting);
    for (const impulse of impulsesOf(contact, solved)) meeting.impulse += this.units.toPixels(impulse);
  }

  afterStep(): void {
    const begun = this.#collisions();
    // What began in this step may already be over.
    const known: Touching = new Map(this.touching);
    for (const [key, { a, b }] of begun) if (!known.has(key)) known.set(key, { type: 'parted', a, b });
    const found: ContactEvent[] = [...begun.values()];
    const now: Touching = new Map();
    for (let contact = this.world.getContactList(); contact; contact = contact.getNext()) {
      const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
      if (a.isSensor()) this.#sense(contact, a, b.getBody(), { known, now, found });
      if (b.isSensor()) this.#sense(contact, b, a.getBody(), { known, now, found });
      if (!isPressing(contact)) continue;
      const key = this.#keyOf(bodiesOf(contact));
      const ending = known.get(key);
      if (ending) now.set(key, ending);
    }
    for (const [key, ending] of known) {
      if (now.has(key)) continue;
      if (ending.type === 'parted' && this.#lingers(ending)) now.set(key, ending);
      else found.push(ending);
    }
    this.touching = now;
    if (found.length) this.events = this.events.concat(found);
  }

  #lingers({ a, b }: Parted): boolean {
    const isAt = (one: Body, other: Body): boolean =>
      isUpright(one) &&
      isStillAt(this.units, one, (near) => (tilesOf.get(near) ?? near) === (tilesOf.get(other) ?? other));
    return isAt(a, b) || isAt(b, a);
  }

  #noteMeeting(contact: Contact, leastSpeed: number): void {
    const manifold = !this.#meetings.has(contact) && contact.getWorldManifold(null);
    if (!manifold) return;
    const speed = Math.max(closingSpeedOf(contact, manifold), 0);
    if (speed < leastSpeed) return;
    this.#meetings.set(contact, {
      type: 'collided',
      ...bodiesOf(contact),
      at: this.units.toPixels(manifold.points[0]),
      normal: scale(manifold.normal, 1),
      speed: this.units.toPixels(speed),
      impulse: 0,
    });
  }

  /** One for each pair, however many of its fixtures met. */
  #collisions(): Map<string, Collided> {
    const byPair = new Map<string, Collided>();
    for (const meeting of this.#solved) {
      const key = this.#keyOf(meeting);
      const other = byPair.get(key);
      const faster = other && other.speed > meeting.speed ? other : meeting;
      byPair.set(key, { ...faster, impulse: meeting.impulse + (other?.impulse ?? 0) });
    }
    return byPair;
  }

  /** planck's own answer is a step old, and misses what has gone right through. */
  #sense(
    contact: Contact,
    fixture: Fixture,
    body: Body,
    { known, now, found }: { known: Touching; now: Touching; found: ContactEvent[] },
  ): void {
    const sensor = fixture.getBody();
    // The pieces of a level's outline are one sensor. Each of the caller's fixtures is its own.
    const holder = this.#numberOf(roles.has(fixture) ? sensor : fixture);
    const key = `${holder} holds ${this.#numberOf(tilesOf.get(body) ?? body)}`;
    const isInside = contactOverlaps(contact);
    let ending = known.get(key);
    if (!ending && (isInside || contactMetOnTheWay(contact, this.#starts))) {
      found.push({ type: 'entered', sensor, fixture, body });
      known.set(key, (ending = { type: 'left', sensor, fixture, body }));
    }
    if (ending && isInside) now.set(key, ending);
  }

  #keyOf({ a, b }: { a: Body; b: Body }): string {
    return pairKeyOf(this.#numberOf(tilesOf.get(a) ?? a), this.#numberOf(tilesOf.get(b) ?? b));
  }

  #numberOf(thing: object): number {
    let number = this.#numbers.get(thing);
    if (!number) this.#numbers.set(thing, (number = ++this.#lastNumber));
    return number;
  }
}

/** Reports meetings and sensors as plain data, to act on when the world is no longer locked. */
export function createContactEvents(world: World, units: Units): ContactEvents {
  checkUnlocked(world, 'create contact events');
  checkUnits(units, 'create contact events');
  const log = new ContactLog(world, units);
  const attachment = attach(world, {
    name: 'the list of contact events',
    listeners: {
      'pre-step': () => log.beforeStep(),
      'begin-contact': (contact) => log.noteBeginning(contact),
      'pre-solve': (contact) => log.beforeSolving(contact),
      'post-solve': (contact, impulse) => log.afterSolving(contact, impulse),
      'post-step': (dt) => dt && log.afterStep(),
    },
    save() {
      const { events, touching } = log;
      const bytes = ENTRY_BYTES * (events.length + touching.size);
      return { bytes, restore: () => Object.assign(log, { events, touching }) };
    },
  });
  return {
    take(): ContactEvent[] {
      const events = attachment.isAtWork() ? [...log.events] : [];
      log.events = [];
      return events;
    },
    destroy(): void {
      checkUnlocked(world, 'destroy contact events');
      attachment.detach();
    },
  };
}
