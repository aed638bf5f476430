// Two convex polygons: the face that parts them best is the reference, and the other's nearest face is cut to its length.
import { type Manifold, type TransformValue } from 'planck';
import { FACE_OF_A, FACE_OF_B } from './manifold.js';
import type { Piece } from './piece.js';
import { TOLERANCES } from './tolerances.js';

/** An end of the incident face, in the world. It lies at the features with these indices in the two polygons. */
class End {
  x = NaN;
  y = NaN;
  onReference = 0;
  onIncident = 0;
  isCut = false;
}

const ends = [new End(), new End()];
const widest = { gap: NaN, face: 0 };

/** Sets `widest` to the face of `own` that `other` lies furthest outside of. */
function findWidestGap(own: Piece, ownAt: TransformValue, other: Piece, otherAt: TransformValue): void {
  const { p: ownP, q: ownQ } = ownAt;
  const { p, q } = otherAt;
  // The sums are done in the other's frame.
  const cos = q.c * ownQ.c + q.s * ownQ.s;
  const sin = q.c * ownQ.s - q.s * ownQ.c;
  const originX = q.c * (ownP.x - p.x) + q.s * (ownP.y - p.y);
  const originY = -q.s * (ownP.x - p.x) + q.c * (ownP.y - p.y);
  const { outline: faces } = own;
  const { outline: corners } = other;
  let widestGap = -Infinity;
  let widestAt = 0;
  for (let face = 0; face < faces.length; face += 4) {
    const x = faces[face];
    const y = faces[face + 1];
    const normalX = cos * faces[face + 2] - sin * faces[face + 3];
    const normalY = sin * faces[face + 2] + cos * faces[face + 3];
    const level = normalX * (cos * x - sin * y + originX) + normalY * (sin * x + cos * y + originY);
    let gap = Infinity;
    for (let at = 0; at < corners.length; at += 4) {
      const height = normalX * corners[at] + normalY * corners[at + 1] - level;
      if (height < gap) gap = height;
    }
    if (!(gap > widestGap)) continue;
    widestGap = gap;
    widestAt = face;
  }
  widest.gap = widestGap;
  widest.face = widestAt >> 2;
}

/** Sets `ends` to the face of `incident` that looks most squarely at the reference face. */
function findIncidentFace(
  reference: Piece,
  referenceAt: TransformValue,
  face: number,
  incident: Piece,
  incidentAt: TransformValue,
): void {
  const referenceQ = referenceAt.q;
  const { p, q } = incidentAt;
  const localX = reference.outline[4 * face + 2];
  const localY = reference.outline[4 * face + 3];
  const turnedX = q.c * localX + q.s * localY;
  const turnedY = -q.s * localX + q.c * localY;
  const normalX = referenceQ.c * turnedX - referenceQ.s * turnedY;
  const normalY = referenceQ.s * turnedX + referenceQ.c * turnedY;
  const { outline } = incident;
  const count = outline.length >> 2;
  let best = 0;
  let least = Infinity;
  for (let at = 0; at < count; at++) {
    const facing = normalX * outline[4 * at + 2] + normalY * outline[4 * at + 3];
    if (!(facing < least)) continue;
    least = facing;
    best = at;
  }
  for (let at = 0; at < 2; at++) {
    const end = ends[at];
    end.onReference = face;
    end.onIncident = best + at < count ? best + at : 0;
    end.isCut = false;
    const x = outline[4 * end.onIncident];
    const y = outline[4 * end.onIncident + 1];
    end.x = q.c * x - q.s * y + p.x;
    end.y = q.s * x + q.c * y + p.y;
  }
}

/** Cuts `ends` off at `limit` along a direction, beside the reference's `corner`. Returns whether two are left. */
function cutEnds(alongX: number, alongY: number, limit: number, corner: number): boolean {
  const first = ends[0];
  const second = ends[1];
  const firstPast = alongX * first.x + alongY * first.y - limit;
  const secondPast = alongX * second.x + alongY * second.y - limit;
  if (!(firstPast * secondPast < 0)) return firstPast <= 0 && secondPast <= 0;
  const share = firstPast / (firstPast - secondPast);
  const cut = firstPast > 0 ? first : second;
  cut.x = (1 - share) * first.x + share * second.x;
  cut.y = (1 - share) * first.y + share * second.y;
  cut.onIncident = first.onIncident;
  cut.onReference = corner;
  cut.isCut = true;
  ends[0] = cut === first ? second : first;
  ends[1] = cut;
  return true;
}

/** The number by which planck knows a point again in the next step. */
function keyOf({ onReference, onIncident, isCut }: End, isFlipped: boolean): number {
  const indices = isFlipped ? onIncident + 4 * onReference : onReference + 4 * onIncident;
  return indices + (isCut === isFlipped ? 16 : 64);
}

export function collidePolygons(
  manifold: Manifold,
  a: Piece,
  atA: TransformValue,
  b: Piece,
  atB: TransformValue,
): void {
  const reach = a.radius + b.radius;
  findWidestGap(a, atA, b, atB);
  const { gap: gapOfA, face: faceOfA } = widest;
  if (gapOfA > reach) return;
  findWidestGap(b, atB, a, atA);
  if (widest.gap > reach) return;
  // A's face is preferred, so that the choice does not flicker.
  const isFlipped = widest.gap > gapOfA + 0.1 * TOLERANCES.linearSlop;
  const reference = isFlipped ? b : a;
  const incident = isFlipped ? a : b;
  const face = isFlipped ? widest.face : faceOfA;
  const referenceAt = isFlipped ? atB : atA;
  const incidentAt = isFlipped ? atA : atB;
  findIncidentFace(reference, referenceAt, face, incident, incidentAt);

  const { outline } = reference;
  const next = 4 * face + 4 < outline.length ? face + 1 : 0;
  const startX = outline[4 * face];
  const startY = outline[4 * face + 1];
  const endX = outline[4 * next];
  const endY = outline[4 * next + 1];
  const scale = 1 / Math.sqrt((endX - startX) * (endX - startX) + (endY - startY) * (endY - startY));
  const localX = (endX - startX) * scale;
  const localY = (endY - startY) * scale;
  const { p, q } = referenceAt;
  const alongX = q.c * localX - q.s * localY;
  const alongY = q.s * localX + q.c * localY;
  const fromX = q.c * startX - q.s * startY + p.x;
  const fromY = q.s * startX + q.c * startY + p.y;
  const toX = q.c * endX - q.s * endY + p.x;
  const toY = q.s * endX + q.c * endY + p.y;
  if (!cutEnds(-alongX, -alongY, reach - (alongX * fromX + alongY * fromY), face)) return;
  if (!cutEnds(alongX, alongY, alongX * toX + alongY * toY + reach, next)) return;

  manifold.type = isFlipped ? FACE_OF_B : FACE_OF_A;
  manifold.localNormal.x = localY;
  manifold.localNormal.y = -localX;
  manifold.localPoint.x = 0.5 * startX + 0.5 * endX;
  manifold.localPoint.y = 0.5 * startY + 0.5 * endY;
  const level = alongY * fromX - alongX * fromY;
  const { p: origin, q: turn } = incidentAt;
  for (const end of ends) {
    if (!(alongY * end.x - alongX * end.y - level <= reach)) continue;
    const { localPoint, id } = manifold.points[manifold.pointCount++];
    localPoint.x = turn.c * (end.x - origin.x) + turn.s * (end.y - origin.y);
    localPoint.y = -turn.s * (end.x - origin.x) + turn.c * (end.y - origin.y);
    id.key = keyOf(end, isFlipped);
  }
}
