// The tracker in a caller's world, which knows its bodies only as planck's objects.
import type { Body, Contact, Fixture, World } from 'planck';
import type { Point } from '../../math/point.js';
import { Store } from '../../state/store.js';
import { checkUnits, checkUnlocked } from '../checks.js';
import type { Pair } from '../contacts/pairs.js';
import { ContactTracker, type Touch } from '../contacts/tracker.js';
import type { Units } from '../units.js';
import { attach } from './attached.js';
import { roles, tilesOf } from './marks.js';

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

const EVENT_BYTES = 100;

class ContactLog {
  /** Replaced and never changed, so that saves share it. */
  events: readonly ContactEvent[] = [];
  readonly store = new Store();
  readonly tracker: ContactTracker;
  /** The event that will end each pair. It holds on to bodies that have been destroyed. */
  readonly #endings = new WeakMap<Pair, Parted | Crossed>();
  readonly #ids = new WeakMap<object, number>();
  #lastId = 0;

  constructor(
    private readonly world: World,
    units: Units,
  ) {
    this.tracker = new ContactTracker(world, units, this.store, {
      idOf: (body) => this.#idOf(body),
      isTiles: (body) => tilesOf.has(body),
      bodyOf: (pair) => {
        const { a, b } = this.#endings.get(pair) as Parted;
        return this.#idOf(a) === pair.id ? a : b;
      },
      isWatched: () => true,
    });
  }

  beforeStep(): void {
    const bodies: Body[] = [];
    for (let body = this.world.getBodyList(); body; body = body.getNext()) bodies.push(body);
    // Ids follow the order in which bodies were made, so that events keep their order after a restore.
    for (const body of bodies.reverse()) this.#idOf(body);
    this.tracker.beforeStep(bodies.filter((body) => body.isAwake() && !body.isStatic()));
  }

  /** The caller may have changed any body, so every pair is looked at. */
  afterStep(): void {
    const due = this.tracker.pairs.all();
    for (let contact = this.world.getContactList(); contact; contact = contact.getNext())
      this.#sense(contact);
    const found = this.tracker.afterStep(due).flatMap((touch) => this.#eventOf(touch) ?? []);
    if (found.length) this.events = this.events.concat(found);
  }

  #sense(contact: Contact): void {
    const look = (sensor: Fixture, sensorChild: number, fixture: Fixture, child: number): void => {
      if (!sensor.isSensor()) return;
      const body = fixture.getBody();
      const [id, other] = [this.#idOf(body), this.#idOf(sensor.getBody())];
      this.tracker.sense(id, other, this.#partOf(sensor), { sensor, sensorChild, fixture, child });
    };
    look(contact.getFixtureA(), contact.getChildIndexA(), contact.getFixtureB(), contact.getChildIndexB());
    look(contact.getFixtureB(), contact.getChildIndexB(), contact.getFixtureA(), contact.getChildIndexA());
  }

  #eventOf(touch: Touch): ContactEvent | undefined {
    if (touch.type === 'collided') {
      const { pair, a, b, at, normal, speed, impulse } = touch;
      if (!this.#endings.has(pair)) this.#endings.set(pair, { type: 'parted', a, b });
      return { type: 'collided', a, b, at, normal, speed, impulse };
    }
    if (touch.type !== 'entered') return this.#endings.get(touch.pair);
    const { sensor: fixture, fixture: own } = touch.pieces;
    const sides = { sensor: fixture.getBody(), fixture, body: own.getBody() };
    this.#endings.set(touch.pair, { type: 'left', ...sides });
    return { type: 'entered', ...sides };
  }

  /** The pieces of a level's outline are one sensor. Each of the caller's fixtures is its own, in the order of making. */
  #partOf(sensor: Fixture): number {
    if (roles.has(sensor)) return 0;
    const unseen: Fixture[] = [];
    for (let one = sensor.getBody().getFixtureList(); one && !this.#ids.has(one); one = one.getNext())
      unseen.push(one);
    for (const fixture of unseen.reverse()) this.#idOf(fixture);
    return this.#idOf(sensor);
  }

  /** All of a level's tiles count as one body. */
  #idOf(part: Body | Fixture): number {
    const thing = tilesOf.get(part as Body) ?? part;
    let id = this.#ids.get(thing);
    if (!id) this.#ids.set(thing, (id = ++this.#lastId));
    return id;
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
      'begin-contact': log.tracker.begin,
      'pre-solve': log.tracker.beforeSolving,
      'post-step': (dt) => (dt ? log.afterStep() : log.tracker.beforeStep([])),
    },
    save() {
      const [events, state] = [log.events, log.store.save()];
      const restore = (): void => {
        log.events = events;
        log.store.restore(state);
      };
      return { bytes: EVENT_BYTES * events.length, restore };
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
