// What the simulation's collisions and a caller's contact events both read off a contact, in planck's units.
import type { Body, Contact, ContactImpulse, WorldManifold } from 'planck';

/** m/s. All tiles count as one thing, so a gentler meeting with more of them is only a slide along them. */
export const NEW_TILE_SPEED = 0.5;

export function bodiesOf(contact: Contact): { a: Body; b: Body } {
  return { a: contact.getFixtureA().getBody(), b: contact.getFixtureB().getBody() };
}

/** Sensors have no points, and what passes a platform is disabled. */
export function isPressing(contact: Contact): boolean {
  return contact.isTouching() && contact.isEnabled() && contact.getManifold().pointCount > 0;
}

/** m/s at which the two sides close, at the point where they close fastest. */
export function closingSpeedOf(contact: Contact, { normal, points, pointCount }: WorldManifold): number {
  const speeds = points.slice(0, pointCount).map((point) => {
    const a = contact.getFixtureA().getBody().getLinearVelocityFromWorldPoint(point);
    const b = contact.getFixtureB().getBody().getLinearVelocityFromWorldPoint(point);
    return (a.x - b.x) * normal.x + (a.y - b.y) * normal.y;
  });
  return Math.max(...speeds);
}

/** kg m/s along the normal, at each point in use. */
export function impulsesOf(contact: Contact, { normalImpulses }: ContactImpulse): number[] {
  return normalImpulses.slice(0, contact.getManifold().pointCount);
}

/** The same for two numbers in either order. */
export function pairKeyOf(one: number, other: number): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}
