import { FACE_OF_B, POINT } from '../manifold.js';
import type { Constraint } from './records.js';

/** In the world: a face's normal, a point of the face, and the point that presses on it. */
const located = { normalX: NaN, normalY: NaN, faceX: NaN, faceY: NaN, pointX: NaN, pointY: NaN };

/** The result holds until the next call. For circles, its two points are the centres of A and B, and its normal means nothing. */
export function locate(contact: Constraint, index: number): Readonly<typeof located> {
  const { manifold } = contact;
  const at = POINT * (index + 1);
  const isFlipped = contact.manifoldType === FACE_OF_B;
  const face = isFlipped ? contact.b : contact.a;
  const other = isFlipped ? contact.a : contact.b;

  const { c: faceCos, s: faceSin } = face.turn();
  const faceOriginX = face.x - (faceCos * face.localCenterX - faceSin * face.localCenterY);
  const faceOriginY = face.y - (faceSin * face.localCenterX + faceCos * face.localCenterY);
  located.faceX = faceCos * manifold[3] - faceSin * manifold[4] + faceOriginX;
  located.faceY = faceSin * manifold[3] + faceCos * manifold[4] + faceOriginY;
  located.normalX = faceCos * manifold[1] - faceSin * manifold[2];
  located.normalY = faceSin * manifold[1] + faceCos * manifold[2];

  const { c: otherCos, s: otherSin } = other.turn();
  const otherOriginX = other.x - (otherCos * other.localCenterX - otherSin * other.localCenterY);
  const otherOriginY = other.y - (otherSin * other.localCenterX + otherCos * other.localCenterY);
  located.pointX = otherCos * manifold[at] - otherSin * manifold[at + 1] + otherOriginX;
  located.pointY = otherSin * manifold[at] + otherCos * manifold[at + 1] + otherOriginY;
  return located;
}
