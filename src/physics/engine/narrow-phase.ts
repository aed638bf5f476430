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
  localPoint.x = b.outline[0];
  localPoint.y = b.outline[1];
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
  const centerA = a.outline;
  const centerB = b.outline;
  const dx = qB.c * centerB[0] - qB.s * centerB[1] + pB.x - (qA.c * centerA[0] - qA.s * centerA[1] + pA.x);
  const dy = qB.s * centerB[0] + qB.c * centerB[1] + pB.y - (qA.s * centerA[0] + qA.c * centerA[1] + pA.y);
  const reach = a.radius + b.radius;
  if (dx * dx + dy * dy > reach * reach) return;
  touchCircle(manifold, CIRCLES, b);
  manifold.localNormal.x = manifold.localNormal.y = 0;
  manifold.localPoint.x = centerA[0];
  manifold.localPoint.y = centerA[1];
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
  const center = b.outline;
  const offsetX = qB.c * center[0] - qB.s * center[1] + pB.x - pA.x;
  const offsetY = qB.s * center[0] + qB.c * center[1] + pB.y - pA.y;
  // The circle's centre, in the polygon's frame.
  const x = qA.c * offsetX + qA.s * offsetY;
  const y = -qA.s * offsetX + qA.c * offsetY;
  const { outline } = a;
  const reach = a.radius + b.radius;
  let face = 0;
  let widest = -Infinity;
  for (let at = 0; at < outline.length; at += 4) {
    const normalX = outline[at + 2];
    const normalY = outline[at + 3];
    const gap = normalX * x + normalY * y - (normalX * outline[at] + normalY * outline[at + 1]);
    if (gap > reach) return;
    if (gap <= widest) continue;
    widest = gap;
    face = at;
  }
  const next = face + 4 < outline.length ? face + 4 : 0;
  const fromX = outline[face];
  const fromY = outline[face + 1];
  const toX = outline[next];
  const toY = outline[next + 1];
  let normalX = outline[face + 2];
  let normalY = outline[face + 3];
  let pointX = 0.5 * fromX + 0.5 * toX;
  let pointY = 0.5 * fromY + 0.5 * toY;
  if (widest >= INSIDE) {
    const alongFrom = x * fromX + y * fromY;
    const alongTo = x * toX + y * toY;
    const both = fromX * toX + fromY * toY;
    const isBefore = alongTo - alongFrom - both + (fromX * fromX + fromY * fromY) <= 0;
    if (isBefore || alongFrom - alongTo - both + (toX * toX + toY * toY) <= 0) {
      pointX = isBefore ? fromX : toX;
      pointY = isBefore ? fromY : toY;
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
