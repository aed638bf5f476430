import type { Body as PlanckBody, Contact, ContactImpulse, World } from 'planck';
import type { Point } from '../../math/point.js';
import { type SavedPart, saveMap } from '../../saved-part.js';
import { type BodyFacts, bodyOf } from '../body.js';
import { isStillAt, isUpright } from '../character/surfaces.js';
import type { Units } from '../units.js';
import { bodiesOf, closingSpeedOf, impulsesOf, isPressing, NEW_TILE_SPEED, pairKeyOf } from './measures.js';

/** Two things that began to touch, closing at `speed` px/s, and the kg px/s that it took to stop that. Tiles have no id. */
export type Collision = { at: Point; ids: number[]; speed: number; impulse: number };

/** In metres. It counts only once the solver has had it, which leaves out whatever a listener let through. */
type Meeting = Collision & { a: PlanckBody; b: PlanckBody; isSolved: boolean };

function idOf(raw: PlanckBody): number {
  return bodyOf(raw)?.id ?? 0;
}

function pairOf(a: PlanckBody, b: PlanckBody): string {
  return pairKeyOf(idOf(a), idOf(b));
}

/** Notes each pair of bodies that begins to touch, however many fixtures they have. */
export class Collisions {
  #found: Collision[] = [];
  /** This step's. */
  readonly #begun = new Map<Contact, Meeting>();
  /** The pairs of which a contact ended in this step. A body may go from one fixture to the next within a step. */
  readonly #parted = new Set<string>();
  /** The pairs that still count as touching though a contact has ended, each as a moving body's id and the other's. */
  readonly #lingering = new Map<string, [number, number]>();
  /** Whether the world has just been built again, so that all its contacts are new to planck. */
  #isRebuilt = false;

  constructor(
    private readonly world: World,
    private readonly units: Units,
    private readonly facts: BodyFacts,
  ) {
    world.on('begin-contact', (contact) => this.#isOfInterest(contact) && this.#begin(contact));
    world.on('end-contact', (contact) => {
      if (!world.isLocked() || !this.#isOfInterest(contact) || this.#begun.has(contact)) return;
      const a = contact.getFixtureA().getBody();
      const b = contact.getFixtureB().getBody();
      this.#parted.add(pairOf(a, b));
      if (isUpright(a) || isUpright(b)) this.#linger(a, b);
    });
  }

  afterStep(): void {
    if (this.#begun.size) this.world.off('post-solve', this.#addImpulse);
    const byPair = new Map<string, Collision>();
    for (const meeting of this.#begun.values()) {
      if (!meeting.isSolved || !this.#isNew(meeting)) continue;
      const { a, b, at, ids } = meeting;
      const { speed = 0, impulse = 0 } = byPair.get(pairOf(a, b)) ?? {};
      byPair.set(pairOf(a, b), {
        at: this.units.toPixels(at),
        ids,
        speed: Math.max(speed, this.units.toPixels(meeting.speed)),
        impulse: impulse + this.units.toPixels(meeting.impulse),
      });
    }
    for (const collision of byPair.values()) this.#found.push(collision);
    this.#begun.clear();
    this.#parted.clear();
    this.#isRebuilt = false;
    for (const [pair, [id, otherId]] of this.#lingering) {
      const raw = this.facts.bodyWithId(id)?.raw;
      if (!raw || !isStillAt(this.units, raw, (other) => idOf(other) === otherId))
        this.#lingering.delete(pair);
    }
  }

  /** Goes on from a world that this one replaces. */
  takeOver(old: Collisions): void {
    this.#isRebuilt = true;
    for (const [pair, ids] of old.#lingering) this.#lingering.set(pair, ids);
    for (let contact = old.world.getContactList(); contact; contact = contact.getNext())
      if (isPressing(contact) && old.#isOfInterest(contact))
        this.#linger(contact.getFixtureA().getBody(), contact.getFixtureB().getBody());
  }

  save(): SavedPart {
    return saveMap(this.#lingering);
  }

  /** Hands over what was found since it was last called. */
  take(): Collision[] {
    return this.#found.splice(0);
  }

  #linger(a: PlanckBody, b: PlanckBody): void {
    this.#lingering.set(pairOf(a, b), a.isDynamic() ? [idOf(a), idOf(b)] : [idOf(b), idOf(a)]);
  }

  #isOfInterest(contact: Contact): boolean {
    const a = contact.getFixtureA();
    const b = contact.getFixtureB();
    return (
      (this.facts.isWatched(idOf(a.getBody())) || this.facts.isWatched(idOf(b.getBody()))) &&
      !a.isSensor() &&
      !b.isSensor()
    );
  }

  #begin(contact: Contact): void {
    const manifold = contact.getWorldManifold(null);
    if (!manifold || this.#begun.has(contact)) return;
    // Impulses are copied out for every contact while anything listens, so this listens only in steps that need it.
    if (!this.#begun.size) this.world.on('post-solve', this.#addImpulse);
    const { a, b } = bodiesOf(contact);
    const speed = Math.max(closingSpeedOf(contact, manifold), 0);
    const ids = [idOf(a), idOf(b)].filter((id) => id).sort((one, other) => one - other);
    const at = manifold.points[0];
    this.#begun.set(contact, { a, b, at, ids, speed, impulse: 0, isSolved: false });
  }

  readonly #addImpulse = (contact: Contact, solved: ContactImpulse): void => {
    const meeting = this.#begun.get(contact);
    if (!meeting) return;
    meeting.isSolved = true;
    for (const impulse of impulsesOf(contact, solved)) meeting.impulse += impulse;
  };

  #isNew({ a, b, ids, speed }: Meeting): boolean {
    if (ids.length < 2 && speed > NEW_TILE_SPEED && !this.#isRebuilt) return true;
    if (this.#parted.has(pairOf(a, b)) || this.#lingering.has(pairOf(a, b))) return false;
    const [own, other] = a.isDynamic() ? [a, b] : [b, a];
    for (let edge = own.getContactList(); edge; edge = edge.next ?? null) {
      const isSame = edge.other && idOf(edge.other) === idOf(other);
      if (isSame && isPressing(edge.contact) && !this.#begun.has(edge.contact)) return false;
    }
    return true;
  }
}
