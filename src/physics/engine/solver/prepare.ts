// Works out what stays the same through a step's velocity iterations.
import { locate } from './locate.js';
import { CIRCLES, FACE_OF_B } from '../manifold.js';
import type { Constraint, ConstraintPoint } from './records.js';

const EPSILON = 1e-9;
/** Two points that are worse conditioned than this are solved as one. */
const MAX_CONDITION = 1000;

/** Sets the contact's normal, and a point's arms. The point lies midway between the two surfaces. */
function placePoint(contact: Constraint, point: ConstraintPoint, index: number): void {
  const isFlipped = contact.manifoldType === FACE_OF_B;
  const faceRadius = isFlipped ? contact.radiusB : contact.radiusA;
  const otherRadius = isFlipped ? contact.radiusA : contact.radiusB;
  const located = locate(contact, index);
  const { faceX, faceY, pointX, pointY } = located;
  const dx = pointX - faceX;
  const dy = pointY - faceY;
  let { normalX, normalY } = located;
  let surfaceX: number;
  let surfaceY: number;
  if (contact.manifoldType === CIRCLES) {
    const squared = dx * dx + dy * dy;
    const isApart = squared > EPSILON * EPSILON;
    normalX = isApart ? (1 / Math.sqrt(squared)) * dx : 1;
    normalY = isApart ? (1 / Math.sqrt(squared)) * dy : 0;
    surfaceX = faceX + faceRadius * normalX;
    surfaceY = faceY + faceRadius * normalY;
  } else {
    const depth = faceRadius - (dx * normalX + dy * normalY);
    surfaceX = pointX + depth * normalX;
    surfaceY = pointY + depth * normalY;
  }
  const x = 0.5 * surfaceX + 0.5 * (pointX - otherRadius * normalX);
  const y = 0.5 * surfaceY + 0.5 * (pointY - otherRadius * normalY);
  contact.normalX = isFlipped ? -normalX : normalX;
  contact.normalY = isFlipped ? -normalY : normalY;
  point.armAX = x - contact.a.x;
  point.armAY = y - contact.a.y;
  point.armBX = x - contact.b.x;
  point.armBY = y - contact.b.y;
}

/** How much a unit impulse along (x, y) at point `p` changes the speed that way at point `q`. */
function responseOf(
  contact: Constraint,
  p: ConstraintPoint,
  q: ConstraintPoint,
  x: number,
  y: number,
): number {
  return (
    contact.a.invMass +
    contact.b.invMass +
    contact.a.invInertia * (p.armAX * y - p.armAY * x) * (q.armAX * y - q.armAY * x) +
    contact.b.invInertia * (p.armBX * y - p.armBY * x) * (q.armBX * y - q.armBY * x)
  );
}

function pairPoints(contact: Constraint): void {
  const { first, second, normalX, normalY } = contact;
  const k11 = responseOf(contact, first, first, normalX, normalY);
  const k12 = responseOf(contact, first, second, normalX, normalY);
  const k22 = responseOf(contact, second, second, normalX, normalY);
  const determinant = k11 * k22 - k12 * k12;
  if (!(k11 * k11 < MAX_CONDITION * determinant)) {
    contact.solvedCount = 1;
    return;
  }
  contact.k11 = k11;
  contact.k12 = k12;
  contact.k22 = k22;
  contact.mass11 = (1 / determinant) * k22;
  contact.mass12 = -(1 / determinant) * k12;
  contact.mass22 = (1 / determinant) * k11;
}

/** Only a point that closes faster than `bounceThreshold` bounces. */
export function prepare(contact: Constraint, restitution: number, bounceThreshold: number): void {
  const { a, b } = contact;
  for (let at = 0; at < contact.pointCount; at++) {
    const point = at ? contact.second : contact.first;
    placePoint(contact, point, at);
    const { normalX, normalY } = contact;
    const normal = responseOf(contact, point, point, normalX, normalY);
    const tangent = responseOf(contact, point, point, normalY, -normalX);
    const parting =
      normalX * b.vx +
      normalY * b.vy +
      (normalX * (-b.spin * point.armBY) + normalY * (b.spin * point.armBX)) -
      (normalX * a.vx + normalY * a.vy) -
      (normalX * (-a.spin * point.armAY) + normalY * (a.spin * point.armAX));
    point.normalMass = normal > 0 ? 1 / normal : 0;
    point.tangentMass = tangent > 0 ? 1 / tangent : 0;
    point.bounceSpeed = parting < -bounceThreshold ? -restitution * parting : 0;
  }
  contact.solvedCount = contact.pointCount;
  if (contact.pointCount === 2) pairPoints(contact);
}
