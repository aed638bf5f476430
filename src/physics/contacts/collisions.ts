import type { Body as PlanckBody, Contact, ContactImpulse, World } from 'planck';
import type { Point } from '../../math/point.js';
import { bodyOf } from '../body.js';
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

/** Notes each pair of bodies that begins to touch, however many fixtures they have. It keeps nothing between ticks. */
export class Collisions {
  #found: Collision[] = [];
  /** This step's. */
  readonly #begun = new Map<Contact, Meeting>();
  /** The pairs of which a contact ended in this step. A body may go from one fixture to the next within a step. */
  readonly #parted = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly units: Units,
    private readonly isWatched: (id: number) => boolean,
  ) {
    world.on('begin-contact', (contact) => this.#isOfInterest(contact) && this.#begin(contact));
    world.on('end-contact', (contact) => {
      if (world.isLocked() && this.#isOfInterest(contact) && !this.#begun.has(contact))
        this.#parted.add(pairOf(contact.getFixtureA().getBody(), contact.getFixtureB().getBody()));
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
  }

  /** Hands over what was found since it was last called. */
  take(): Collision[] {
    return this.#found.splice(0);
  }

  #isOfInterest(contact: Contact): boolean {
    const a = contact.getFixtureA();
    const b = contact.getFixtureB();
    return (
      (this.isWatched(idOf(a.getBody())) || this.isWatched(idOf(b.getBody()))) &&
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
    if (ids.length < 2 && speed > NEW_TILE_SPEED) return true;
    if (this.#parted.has(pairOf(a, b))) return false;
    const [own, other] = a.isDynamic() ? [a, b] : [b, a];
    for (let edge = own.getContactList(); edge; edge = edge.next ?? null) {
      const isSame = edge.other && idOf(edge.other) === idOf(other);
      if (isSame && isPressing(edge.contact) && !this.#begun.has(edge.contact)) return false;
    }
    return true;
  }
}
