// Contacts as data. planck's own events come while it is locked, for each pair of fixtures, and a step late for sensors.
import type { Body, Contact, ContactImpulse, World } from 'planck';
import { type Point, scale } from '../../math/point.js';
import type { Pose } from '../../math/pose.js';
import type { Store } from '../../state/store.js';
import { isStillAt, isUpright } from '../character/surfaces.js';
import type { Units } from '../units.js';
import { closingSpeedOf, isPressing } from './measures.js';
import { metOnTheWay, overlaps, type Pieces, poseOf } from './overlap.js';
import { comparePairs, type Pair, Pairs, PRESSING } from './pairs.js';

/** In pixels. `normal` points from `a` to `b`, `speed` is in px/s and `impulse` in kg px/s. */
type Meeting = { pair: Pair; a: Body; b: Body; at: Point; normal: Point; speed: number; impulse: number };

/** An `impact` is any hard meeting, watched or not. Its impulse is not measured. */
export type Touch =
  | (Meeting & { type: 'collided' | 'impact' })
  | { type: 'entered'; pair: Pair; pieces: Pieces }
  | { type: 'parted' | 'left'; pair: Pair };

/** What differs between the simulation's world and a caller's. */
type Owner = {
  /** All tiles share one id. */
  idOf(body: Body): number;
  isTiles(body: Body): boolean;
  /** The body that is the `id` of a pair that was found in an earlier step. */
  bodyOf(pair: Pair): Body | undefined;
  /** Whether this contact can give a `collided`. */
  isWatched(contact: Contact): boolean;
  /** m/s from which a meeting is an `impact`. */
  impactSpeed?: number;
};

/** m/s. All tiles count as one thing, so a gentler meeting with more of them is only a slide along them. */
const NEW_TILE_SPEED = 0.5;

/** One for each pair, however many of its fixtures met: the fastest, with the impulses of all. */
function merged(meetings: Iterable<Meeting>): Meeting[] {
  const byPair: Meeting[] = [];
  for (const meeting of [...meetings].sort((a, b) => comparePairs(a.pair, b.pair) || b.speed - a.speed)) {
    const last = byPair.at(-1);
    if (last && !comparePairs(last.pair, meeting.pair)) last.impulse += meeting.impulse;
    else byPair.push(meeting);
  }
  return byPair;
}

/**
 * Finds what begins and ends to touch. For each step its owner calls `beforeStep`, passes on planck's `begin-contact`
 * and `pre-solve`, calls `sense` for whatever may have met a sensor, and ends with `afterStep`.
 */
export class ContactTracker {
  /** All that outlasts a step. */
  readonly pairs: Pairs;
  /** Where the awake bodies began this step. */
  readonly starts = new Map<Body, Pose>();
  /** Set for the first step of a world that was built again, in which all contacts are new to planck. */
  isRebuilt = false;
  #beginning?: Contact;
  /** Those that may be new. One counts once the solver has had it, which leaves out whatever a listener let through. */
  readonly #meetings = new Map<Contact, Meeting>();
  readonly #solved = new Set<Meeting>();
  readonly #impacts: Meeting[] = [];
  readonly #entered: Touch[] = [];
  readonly #inside = new Set<Pair>();

  constructor(
    private readonly world: World,
    private readonly units: Units,
    store: Store,
    private readonly owner: Owner,
  ) {
    this.pairs = new Pairs(store);
  }

  /** Only sensors need `awake`. */
  beforeStep(awake: Iterable<Body>): void {
    // A step that failed halfway may have left some notes.
    this.#dropNotes();
    for (const body of awake) this.starts.set(body, poseOf(body));
  }

  readonly begin = (contact: Contact): void => {
    this.#beginning = contact;
  };

  /** A pair may begin to press long after planck's contact began, as on a one-way platform. */
  readonly beforeSolving = (contact: Contact): void => {
    const { owner } = this;
    const isBeginning = contact === this.#beginning;
    if (isBeginning) this.#noteImpact(contact);
    this.#beginning = undefined;
    if (!owner.isWatched(contact) || this.#meetings.has(contact)) return;
    const [a, b] = [contact.getFixtureA().getBody(), contact.getFixtureB().getBody()];
    const isKnown = !!this.#pressingPair(owner.idOf(a), owner.idOf(b));
    const isNewTile = isBeginning && !this.isRebuilt && (owner.isTiles(a) || owner.isTiles(b));
    const meeting = (!isKnown || isNewTile) && this.#measure(contact, isKnown ? NEW_TILE_SPEED : 0);
    if (!meeting) return;
    // Impulses are copied out for every contact while anything listens, so this listens only in steps that need it.
    if (!this.#meetings.size) this.world.on('post-solve', this.#addImpulse);
    this.#meetings.set(contact, meeting);
  };

  /** Tests a piece of the sensor `other` against a piece of the body `id`, now and along their ways. */
  sense(id: number, other: number, part: number, pieces: Pieces): void {
    let pair = this.pairs.find(id, other, part);
    if (pair && this.#inside.has(pair)) return;
    const isInside = overlaps(pieces);
    if (!pair && (isInside || metOnTheWay(pieces, this.starts))) {
      this.pairs.add((pair = { id, other, part }));
      this.#entered.push({ type: 'entered', pair, pieces });
    }
    if (pair && isInside) this.#inside.add(pair);
  }

  /** Returns the step's touches in the order of their pairs. Of the older pairs only those in `due` can end. */
  afterStep(due: Iterable<Pair>): Touch[] {
    const touches = [...this.#entered];
    const checked = new Map<Pair, Body | undefined>();
    for (const pair of [...due, ...touches.map((touch) => touch.pair)]) checked.set(pair, undefined);
    for (const meeting of merged(this.#solved)) {
      const known = this.#pressingPair(meeting.pair.id, meeting.pair.other);
      if (!known) {
        this.pairs.add(meeting.pair);
        checked.set(meeting.pair, this.owner.idOf(meeting.a) === meeting.pair.id ? meeting.a : meeting.b);
      }
      touches.push({ ...meeting, type: 'collided', pair: known ?? meeting.pair });
    }
    for (const meeting of merged(this.#impacts)) touches.push({ ...meeting, type: 'impact' });
    for (const [pair, body] of checked) {
      const isSensed = pair.part !== PRESSING;
      if (isSensed ? this.#inside.has(pair) : this.#isAt(body ?? this.owner.bodyOf(pair), pair.other))
        continue;
      this.pairs.delete(pair);
      touches.push({ type: isSensed ? 'left' : 'parted', pair });
    }
    this.#dropNotes();
    this.isRebuilt = false;
    return touches.sort((a, b) => comparePairs(a.pair, b.pair));
  }

  #dropNotes(): void {
    if (this.#meetings.size) this.world.off('post-solve', this.#addImpulse);
    for (const notes of [this.starts, this.#meetings, this.#solved, this.#inside])
      if (notes.size) notes.clear();
    this.#impacts.length = this.#entered.length = 0;
    this.#beginning = undefined;
  }

  #pressingPair(one: number, other: number): Pair | undefined {
    return this.pairs.find(one, other, PRESSING) ?? this.pairs.find(other, one, PRESSING);
  }

  /** An upright body hovers as it rounds a crest or leans on a wall, without parting. */
  #isAt(body: Body | undefined, id: number): boolean {
    if (!body) return false;
    const isIt = (other: Body): boolean => this.owner.idOf(other) === id;
    let mayHover = false;
    for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
      if (!edge.other || !isIt(edge.other)) continue;
      if (isPressing(edge.contact)) return true;
      mayHover ||= isUpright(body) || isUpright(edge.other);
    }
    return mayHover && isStillAt(this.units, body, isIt);
  }

  #noteImpact(contact: Contact): void {
    const { impactSpeed = Infinity } = this.owner;
    const a = contact.getFixtureA().getBody().getLinearVelocity();
    const b = contact.getFixtureB().getBody().getLinearVelocity();
    const [dx, dy] = [a.x - b.x, a.y - b.y];
    const meeting = dx * dx + dy * dy >= impactSpeed * impactSpeed && this.#measure(contact, impactSpeed);
    if (meeting) this.#impacts.push(meeting);
  }

  /** Undefined if the two close at less than `leastSpeed` m/s. The pair's `id` is a dynamic body, the lower of two. */
  #measure(contact: Contact, leastSpeed: number): Meeting | undefined {
    const { units, owner } = this;
    const manifold = contact.getWorldManifold(null);
    const speed = manifold ? Math.max(closingSpeedOf(contact, manifold), 0) : 0;
    if (!manifold || speed < leastSpeed) return undefined;
    const [a, b] = [contact.getFixtureA().getBody(), contact.getFixtureB().getBody()];
    const ids = [owner.idOf(a), owner.idOf(b)];
    const [id, other] = a.isDynamic() && (!b.isDynamic() || ids[0] < ids[1]) ? ids : ids.reverse();
    const pair = { id, other, part: PRESSING };
    const [at, normal] = [units.toPixels(manifold.points[0]), scale(manifold.normal, 1)];
    return { pair, a, b, at, normal, speed: units.toPixels(speed), impulse: 0 };
  }

  readonly #addImpulse = (contact: Contact, { normalImpulses }: ContactImpulse): void => {
    const meeting = this.#meetings.get(contact);
    if (!meeting) return;
    this.#solved.add(meeting);
    for (const impulse of normalImpulses.slice(0, contact.getManifold().pointCount))
      meeting.impulse += this.units.toPixels(impulse);
  };
}
