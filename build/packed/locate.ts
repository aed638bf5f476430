import { cos, sin } from '../../src/math/trig.js';
import { FACE_OF_B } from './planck.js';
import type { Constraint, ConstraintPoint, SolverBody } from './records.js';

/** In the world: a face's normal, a point of the face, and the point that presses on it. */
const located = { normalX: NaN, normalY: NaN, faceX: NaN, faceY: NaN, pointX: NaN, pointY: NaN };

function updateRotation(body: SolverBody): void {
  body.cachedAngle = body.angle;
  body.cos = cos(body.angle);
  body.sin = sin(body.angle);
}

/** The result holds until the next call. For circles, its two points are the centres of A and B, and its normal means nothing. */
export function locate(contact: Constraint, point: ConstraintPoint): Readonly<typeof located> {
  const isFlipped = contact.manifoldType === FACE_OF_B;
  const face = isFlipped ? contact.b : contact.a;
  const other = isFlipped ? contact.a : contact.b;
  if (face.angle !== face.cachedAngle) updateRotation(face);
  if (other.angle !== other.cachedAngle) updateRotation(other);

  const faceOriginX = face.x - (face.cos * face.localCenterX - face.sin * face.localCenterY);
  const faceOriginY = face.y - (face.sin * face.localCenterX + face.cos * face.localCenterY);
  located.faceX = face.cos * contact.localFaceX - face.sin * contact.localFaceY + faceOriginX;
  located.faceY = face.sin * contact.localFaceX + face.cos * contact.localFaceY + faceOriginY;
  located.normalX = face.cos * contact.localNormalX - face.sin * contact.localNormalY;
  located.normalY = face.sin * contact.localNormalX + face.cos * contact.localNormalY;

  const otherOriginX = other.x - (other.cos * other.localCenterX - other.sin * other.localCenterY);
  const otherOriginY = other.y - (other.sin * other.localCenterX + other.cos * other.localCenterY);
  located.pointX = other.cos * point.localX - other.sin * point.localY + otherOriginX;
  located.pointY = other.sin * point.localX + other.cos * point.localY + otherOriginY;
  return located;
}
