import { CIRCLES, FACE_OF_B } from '../manifold.js';
import { TOLERANCES } from '../tolerances.js';
import { locate } from './locate.js';
import type { Constraint } from './records.js';

/** Pushes overlapping bodies apart by the share `baumgarte`. Returns the least separation that it met, which is at most 0. */
export function correctPositions(contacts: Constraint[], count: number, baumgarte: number): number {
  const { linearSlop, maxLinearCorrection } = TOLERANCES;
  let least = 0;
  for (let index = 0; index < count; index++) {
    const contact = contacts[index];
    const { a, b } = contact;
    for (let at = 0; at < contact.pointCount; at++) {
      const located = locate(contact, at);
      const { faceX, faceY, pointX, pointY } = located;
      let { normalX, normalY } = located;
      let x = pointX;
      let y = pointY;
      if (contact.manifoldType === CIRCLES) {
        normalX = pointX - faceX;
        normalY = pointY - faceY;
        const length = Math.sqrt(normalX * normalX + normalY * normalY);
        normalX *= length > 0 ? 1 / length : 1;
        normalY *= length > 0 ? 1 / length : 1;
        x = 0.5 * faceX + 0.5 * pointX;
        y = 0.5 * faceY + 0.5 * pointY;
      }
      const distance = pointX * normalX + pointY * normalY - (faceX * normalX + faceY * normalY);
      const separation = distance - contact.radiusA - contact.radiusB;
      least = Math.min(least, separation);
      const error = Math.max(baumgarte * (separation + linearSlop), -maxLinearCorrection);
      if (error >= 0) continue;
      if (contact.manifoldType === FACE_OF_B) {
        normalX = -normalX;
        normalY = -normalY;
      }
      const armAX = x - a.x;
      const armAY = y - a.y;
      const armBX = x - b.x;
      const armBY = y - b.y;
      const turnA = armAX * normalY - armAY * normalX;
      const turnB = armBX * normalY - armBY * normalX;
      const response = a.invMass + b.invMass + a.invInertia * turnA * turnA + b.invInertia * turnB * turnB;
      const impulse = response > 0 ? -error / response : 0;
      const px = impulse * normalX;
      const py = impulse * normalY;
      // Written out, since V8 has no room left to inline `shift` here.
      a.x -= a.invMass * px;
      a.y -= a.invMass * py;
      a.angle -= a.invInertia * (armAX * py - armAY * px);
      b.x += b.invMass * px;
      b.y += b.invMass * py;
      b.angle += b.invInertia * (armBX * py - armBY * px);
    }
  }
  return least;
}
