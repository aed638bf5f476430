// The tracker as the simulation uses it, which knows bodies by their own ids.
import type { Contact, World } from 'planck';
import type { Point } from '../../math/point.js';
import type { Store } from '../../state/store.js';
import { type BodyFacts, bodyOf, idOf } from '../body.js';
import type { EngineContact } from '../engine/parts.js';
import type { Units } from '../units.js';
import { ContactTracker, type Touch } from './tracker.js';

/** Two things that began to touch, closing at `speed` px/s. Tiles have no id. */
type Impact = { at: Point; ids: number[]; speed: number };

export type ContactNotes = {
  /** Of watched bodies, with the kg px/s that it took to stop them. */
  collisions: (Impact & { impulse: number })[];
  /** The hardest meetings, hardest first. */
  impacts: Impact[];
  /** `at` is where the body then was. */
  crossings: { type: 'entered' | 'left'; sensor: number; id: number; at: Point }[];
};

/** m/s. Gentler meetings are not worth reporting. */
const IMPACT_SPEED = 12;
/** A collapsing pile makes hundreds in a tick, and a few tell the story. */
const MAX_IMPACTS = 8;

export function trackContacts(world: World, units: Units, store: Store, facts: BodyFacts): ContactTracker {
  // A contact that carries an impulse from the last step is no news, and most contacts do.
  const isWatched = (contact: Contact): boolean =>
    !(contact as EngineContact).isWarm &&
    (facts.isWatched(idOf(contact.getFixtureA().getBody())) ||
      facts.isWatched(idOf(contact.getFixtureB().getBody())));
  return new ContactTracker(world, units, store, {
    idOf,
    isTiles: (raw) => !bodyOf(raw),
    bodyOf: ({ id }) => facts.bodyWithId(id)?.raw,
    isWatched,
    impactSpeed: IMPACT_SPEED,
  });
}

/** Adds one step's touches to the notes of its tick. */
export function addTouches(
  notes: ContactNotes,
  touches: Touch[],
  bodies: Pick<BodyFacts, 'bodyWithId'>,
): void {
  for (const touch of touches) {
    const { id, other } = touch.pair;
    const ids = other ? [Math.min(id, other), Math.max(id, other)] : [id];
    if (touch.type === 'impact') notes.impacts.push({ at: touch.at, ids, speed: touch.speed });
    else if (touch.type === 'collided')
      notes.collisions.push({ at: touch.at, ids, speed: touch.speed, impulse: touch.impulse });
    else if (touch.type !== 'parted') {
      const at = bodies.bodyWithId(id)?.center;
      if (at) notes.crossings.push({ type: touch.type, sensor: other, id, at });
    }
  }
  notes.impacts.sort((a, b) => b.speed - a.speed).splice(MAX_IMPACTS);
}
