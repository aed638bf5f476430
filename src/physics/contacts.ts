// What happens during a step. The world is locked then and contacts are pooled, so this only takes notes.
import type { Contact, Fixture, World } from 'planck';
import type { Point } from '../math/point.js';
import type { Body } from './body.js';
import { Category, isIn } from './filters.js';
import type { Units } from './units.js';

/** The first thing that a probe met. Tiles have no id. */
export type Hit = { probe: number; target?: number; at: Point };
/** Two things that met hard. `speed` is how fast they were closing, in px/s. */
export type Impact = { at: Point; speed: number; ids: number[] };
export type StepNotes = { hits: Hit[]; impacts: Impact[] };

/** m/s. Gentler meetings are not worth reporting. */
const IMPACT_SPEED = 12;
/** A collapsing pile makes hundreds, and a few tell the story. */
const MAX_IMPACTS = 8;
/** A platform bears what presses on it from within 60 degrees of straight above. */
const PLATFORM_SLOPE = 0.5;
/** Metres. A body deeper in a platform than this came from below or from the side. */
const PLATFORM_DEPTH = 0.15;

function idOf(fixture: Fixture): number | undefined {
  return (fixture.getBody().getUserData() as Body | null)?.id;
}

/** Returns a function that hands over the notes taken since it was last called. */
export function watchContacts(world: World, units: Units): () => StepNotes {
  let notes: StepNotes = { hits: [], impacts: [] };
  const spent = new Set<number>();
  /** Contacts with platforms that let their body through, until the two part. */
  const passing = new Set<Contact>();
  /** Contacts with platforms that have only just begun. */
  const fresh = new Set<Contact>();

  function passesPlatform(contact: Contact, platformIsA: boolean): boolean {
    if (passing.has(contact)) return true;
    const manifold = contact.getWorldManifold(null);
    if (!manifold) return false;
    const upwards = (platformIsA ? -1 : 1) * manifold.normal.y;
    const rider = (platformIsA ? contact.getFixtureB() : contact.getFixtureA())
      .getBody()
      .getUserData() as Body;
    const passes =
      rider.dropsThrough ||
      upwards < PLATFORM_SLOPE ||
      (fresh.has(contact) && manifold.separations[0] < -PLATFORM_DEPTH);
    if (passes) passing.add(contact);
    return passes;
  }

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
    if (isIn(a, Category.platform) || isIn(b, Category.platform)) fresh.add(contact);
    else if (!isIn(a, Category.probe) && !isIn(b, Category.probe) && notes.impacts.length < MAX_IMPACTS)
      noteImpact(contact, a, b);
  });

  world.on('pre-solve', (contact) => {
    const a = contact.getFixtureA();
    const b = contact.getFixtureB();
    if (
      (isIn(a, Category.platform) || isIn(b, Category.platform)) &&
      passesPlatform(contact, isIn(a, Category.platform))
    ) {
      contact.setEnabled(false);
    } else if (isIn(a, Category.probe) || isIn(b, Category.probe)) {
      if (isIn(a, Category.probe)) noteHit(contact, a, b);
      else noteHit(contact, b, a);
      // What a hit does is decided after the step, not by the solver.
      contact.setEnabled(false);
    }
    if (fresh.size) fresh.delete(contact);
  });

  world.on('end-contact', (contact) => {
    passing.delete(contact);
    fresh.delete(contact);
  });

  return () => {
    const taken = notes;
    notes = { hits: [], impacts: [] };
    spent.clear();
    return taken;
  };
}
