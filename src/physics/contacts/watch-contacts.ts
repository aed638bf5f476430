// What happens during a step. The world is locked then and contacts are pooled, so this only takes notes.
import type { Contact, Fixture, World } from 'planck';
import type { Point } from '../../math/point.js';
import type { Body } from '../body.js';
import { Category, isIn } from '../filters.js';
import type { Units } from '../units.js';
import { correctBounce } from './bounce.js';
import type { OneWayPlatforms } from './one-way.js';

/** The first thing that a probe met. Tiles have no id. */
type Hit = { probe: number; target?: number; at: Point };
/** Two things that met hard. `speed` is how fast they were closing, in px/s. */
type Impact = { at: Point; speed: number; ids: number[] };
export type ContactNotes = { hits: Hit[]; impacts: Impact[] };

/** m/s. Gentler meetings are not worth reporting. */
const IMPACT_SPEED = 12;
/** A collapsing pile makes hundreds, and a few tell the story. */
const MAX_IMPACTS = 8;

function idOf(fixture: Fixture): number | undefined {
  return (fixture.getBody().getUserData() as Body | null)?.id;
}

function hopsOver(own: Fixture, other: Fixture): boolean {
  return isIn(other, Category.tree) && (own.getBody().getUserData() as Body).hops;
}

/** Returns a function that hands over the notes taken since it was last called. `stepLength` is in seconds. */
export function watchContacts(
  world: World,
  units: Units,
  platforms: OneWayPlatforms,
  stepLength: () => number,
): () => ContactNotes {
  let notes: ContactNotes = { hits: [], impacts: [] };
  const spent = new Set<number>();

  function noteHit(contact: Contact, probe: Fixture, other: Fixture): void {
    const id = idOf(probe);
    if (id === undefined || spent.has(id)) return;
    spent.add(id);
    const at = contact.getWorldManifold(null)?.points[0] ?? probe.getBody().getPosition();
    notes.hits.push({ probe: id, target: idOf(other), at: units.toPixels(at) });
  }

  function noteImpact(contact: Contact, a: Fixture, b: Fixture): void {
    const [va, vb] = [a.getBody().getLinearVelocity(), b.getBody().getLinearVelocity()];
    const [dx, dy] = [va.x - vb.x, va.y - vb.y];
    if (dx * dx + dy * dy < IMPACT_SPEED * IMPACT_SPEED || a.isSensor() || b.isSensor()) return;
    const manifold = contact.getWorldManifold(null);
    const speed = manifold ? dx * manifold.normal.x + dy * manifold.normal.y : 0;
    if (!manifold || speed < IMPACT_SPEED) return;
    const ids = [idOf(a), idOf(b)].filter((id) => id !== undefined);
    notes.impacts.push({ at: units.toPixels(manifold.points[0]), speed: units.toPixels(speed), ids });
  }

  world.on('begin-contact', (contact) => {
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
    if (hopsOver(a, b) || hopsOver(b, a)) return;
    const silent = Category.platform | Category.probe;
    if (!isIn(a, silent) && !isIn(b, silent) && notes.impacts.length < MAX_IMPACTS) noteImpact(contact, a, b);
  });

  world.on('pre-solve', (contact) => {
    const a = contact.getFixtureA();
    const b = contact.getFixtureB();
    const isPlatform = isIn(a, Category.platform) || isIn(b, Category.platform);
    if (isPlatform ? !platforms.bears(contact) : hopsOver(a, b) || hopsOver(b, a)) {
      contact.setEnabled(false);
    } else if (isIn(a, Category.probe) || isIn(b, Category.probe)) {
      if (isIn(a, Category.probe)) noteHit(contact, a, b);
      else noteHit(contact, b, a);
      // What a hit does is decided after the step, not by the solver.
      contact.setEnabled(false);
    } else if (world.getGravity().y) correctBounce(contact, world.getGravity().y * stepLength());
  });

  return () => {
    const taken = notes;
    notes = { hits: [], impacts: [] };
    spent.clear();
    return taken;
  };
}
