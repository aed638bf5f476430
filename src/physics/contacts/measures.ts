// What is read off a contact, in planck's units.
import type { Contact, WorldManifold } from 'planck';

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
