// Where two pieces touch. The commonest pairs are worked out here, without planck's shared vectors but with its sums.
import {
  type CircleShape,
  CollideEdgeCircle,
  CollideEdgePolygon,
  type EdgeShape,
  type PolygonShape,
  type Manifold,
  type TransformValue,
} from 'planck';
import { CIRCLES, FACE_OF_A } from './manifold.js';
import { CIRCLE, EDGE, type Piece, POLYGON } from './piece.js';
import { collidePolygons } from './polygons.js';

/** Metres. A circle whose centre is no further out than this is inside a polygon. */
const INSIDE = 1e-9;

/** A manifold whose one point is the centre of the circle `b`. */
function touchCircle(manifold: Manifold, type: number, b: Piece): void {
  const { localPoint, id } = manifold.points[0];
  manifold.type = type;
  manifold.pointCount = 1;
  localPoint.x = b.corners[0].x;
  localPoint.y = b.corners[0].y;
  id.key = 0;
}

function collideCircles(
  manifold: Manifold,
  a: Piece,
  atA: TransformValue,
  b: Piece,
  atB: TransformValue,
): void {
  const { p: pA, q: qA } = atA;
  const { p: pB, q: qB } = atB;
  const centerA = a.corners[0];
  const centerB = b.corners[0];
  const dx = qB.c * centerB.x - qB.s * centerB.y + pB.x - (qA.c * centerA.x - qA.s * centerA.y + pA.x);
  const dy = qB.s * centerB.x + qB.c * centerB.y + pB.y - (qA.s * centerA.x + qA.c * centerA.y + pA.y);
  const reach = a.radius + b.radius;
  if (dx * dx + dy * dy > reach * reach) return;
  touchCircle(manifold, CIRCLES, b);
  manifold.localNormal.x = manifold.localNormal.y = 0;
  manifold.localPoint.x = centerA.x;
  manifold.localPoint.y = centerA.y;
}

function collidePolygonAndCircle(
  manifold: Manifold,
  a: Piece,
  atA: TransformValue,
  b: Piece,
  atB: TransformValue,
): void {
  const { p: pA, q: qA } = atA;
  const { p: pB, q: qB } = atB;
  const center = b.corners[0];
  const offsetX = qB.c * center.x - qB.s * center.y + pB.x - pA.x;
  const offsetY = qB.s * center.x + qB.c * center.y + pB.y - pA.y;
  // The circle's centre, in the polygon's frame.
  const x = qA.c * offsetX + qA.s * offsetY;
  const y = -qA.s * offsetX + qA.c * offsetY;
  const { corners, normals } = a;
  const reach = a.radius + b.radius;
  let face = 0;
  let widest = -Infinity;
  for (let at = 0; at < corners.length; at++) {
    const normal = normals[at];
    const gap = normal.x * x + normal.y * y - (normal.x * corners[at].x + normal.y * corners[at].y);
    if (gap > reach) return;
    if (gap <= widest) continue;
    widest = gap;
    face = at;
  }
  const from = corners[face];
  const to = corners[(face + 1) % corners.length];
  let { x: normalX, y: normalY } = normals[face];
  let pointX = 0.5 * from.x + 0.5 * to.x;
  let pointY = 0.5 * from.y + 0.5 * to.y;
  if (widest >= INSIDE) {
    const alongFrom = x * from.x + y * from.y;
    const alongTo = x * to.x + y * to.y;
    const both = from.x * to.x + from.y * to.y;
    const isBefore = alongTo - alongFrom - both + (from.x * from.x + from.y * from.y) <= 0;
    if (isBefore || alongFrom - alongTo - both + (to.x * to.x + to.y * to.y) <= 0) {
      ({ x: pointX, y: pointY } = isBefore ? from : to);
      const squared = (x - pointX) * (x - pointX) + (y - pointY) * (y - pointY);
      if (squared > reach * reach) return;
      const scale = squared > 0 ? 1 / Math.sqrt(squared) : 1;
      normalX = (x - pointX) * scale;
      normalY = (y - pointY) * scale;
    } else if (x * normalX + y * normalY - (pointX * normalX + pointY * normalY) > reach) return;
  }
  touchCircle(manifold, FACE_OF_A, b);
  manifold.localNormal.x = normalX;
  manifold.localNormal.y = normalY;
  manifold.localPoint.x = pointX;
  manifold.localPoint.y = pointY;
}

/** `a` is of the kind that comes first. */
export function collide(
  manifold: Manifold,
  a: Piece,
  atA: TransformValue,
  b: Piece,
  atB: TransformValue,
): void {
  manifold.pointCount = 0;
  if (a.kind === CIRCLE) collideCircles(manifold, a, atA, b, atB);
  else if (a.kind === EDGE && b.kind === CIRCLE)
    CollideEdgeCircle(manifold, a.shape as EdgeShape, atA, b.shape as CircleShape, atB);
  else if (a.kind === EDGE)
    CollideEdgePolygon(manifold, a.shape as EdgeShape, atA, b.shape as PolygonShape, atB);
  else if (b.kind === POLYGON) collidePolygons(manifold, a, atA, b, atB);
  else collidePolygonAndCircle(manifold, a, atA, b, atB);
}
