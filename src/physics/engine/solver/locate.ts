import { FACE_OF_B } from '../manifold.js';
import type { Constraint, ConstraintPoint } from './records.js';

/** In the world: a face's normal, a point of the face, and the point that presses on it. */
const located = { normalX: NaN, normalY: NaN, faceX: NaN, faceY: NaN, pointX: NaN, pointY: NaN };

/** The result holds until the next call. For circles, its two points are the centres of A and B, and its normal means nothing. */
export function locate(contact: Constraint, point: ConstraintPoint): Readonly<typeof located> {
  const isFlipped = contact.manifoldType === FACE_OF_B;
  const face = isFlipped ? contact.b : contact.a;
  const other = isFlipped ? contact.a : contact.b;

  const { c: faceCos, s: faceSin } = face.turn();
  const faceOriginX = face.x - (faceCos * face.localCenterX - faceSin * face.localCenterY);
  const faceOriginY = face.y - (faceSin * face.localCenterX + faceCos * face.localCenterY);
  located.faceX = faceCos * contact.localFaceX - faceSin * contact.localFaceY + faceOriginX;
  located.faceY = faceSin * contact.localFaceX + faceCos * contact.localFaceY + faceOriginY;
  located.normalX = faceCos * contact.localNormalX - faceSin * contact.localNormalY;
  located.normalY = faceSin * contact.localNormalX + faceCos * contact.localNormalY;

  const { c: otherCos, s: otherSin } = other.turn();
  const otherOriginX = other.x - (otherCos * other.localCenterX - otherSin * other.localCenterY);
  const otherOriginY = other.y - (otherSin * other.localCenterX + otherCos * other.localCenterY);
  located.pointX = otherCos * point.localX - otherSin * point.localY + otherOriginX;
  located.pointY = otherSin * point.localX + otherCos * point.localY + otherOriginY;
  return located;
}
