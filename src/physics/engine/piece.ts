import {
  AABB,
  type Body,
  type ChainShape,
  type CircleShape,
  EdgeShape,
  type Fixture,
  type PolygonShape,
  type Shape,
  type TransformValue,
  Vec2,
} from 'planck';
import type { Point } from '../../math/point.js';
import type { Box } from './box-tree.js';
import { TOLERANCES } from './tolerances.js';

/** Of two that meet, the one that comes first here is A. */
export const EDGE = 0;
export const POLYGON = 1;
export const CIRCLE = 2;

const tight = new (class implements Box {
  left = NaN;
  top = NaN;
  right = NaN;
  bottom = NaN;
})();
const edgeBox = new AABB();

function convexPartOf(shape: Shape, child: number): Shape {
  if (shape.getType() !== 'chain') return shape;
  const edge = new EdgeShape();
  (shape as ChainShape).getChildEdge(edge, child);
  return edge;
}

function outlineOf(shape: Shape, corners: Point[]): number[] {
  let normals: Point[] = [Vec2.zero()];
  if (shape.getType() === 'polygon') normals = (shape as PolygonShape).m_normals;
  if (shape.getType() === 'edge') {
    const [from, to] = corners;
    const normal = Vec2.normalize({ x: to.y - from.y, y: from.x - to.x });
    normals = [normal, Vec2.neg(normal)];
  }
  // V8 keeps the numbers in place in an array that has held a fraction, and a slice has no spare room.
  const outline = [NaN];
  corners.forEach(({ x, y }, at) => outline.push(x, y, normals[at].x, normals[at].y));
  return outline.slice(1);
}

/** One convex piece of a fixture, and its fat box: a box with a margin, which changes only once the piece leaves it. */
export class Piece<Owner extends Body = Body, Part extends Fixture = Fixture> implements Box {
  left = NaN;
  top = NaN;
  right = NaN;
  bottom = NaN;
  readonly shape: Shape;
  readonly kind: number;
  /** The piece is all that lies within `radius` of their hull. */
  readonly corners: Point[];
  /** For each corner, four numbers: its x and y, and the normal of the face that starts there. */
  readonly outline: number[];
  readonly radius: number;
  /** Its node in the broad phase's tree. */
  leaf = 0;
  /** Whether the next search for new pairs starts from it. */
  isMoved = false;

  /** `index` is its place among its body's pieces. */
  constructor(
    readonly body: Owner,
    readonly fixture: Part,
    readonly childIndex: number,
    public index: number,
  ) {
    const shape = (this.shape = convexPartOf(fixture.getShape(), childIndex));
    this.kind = ['edge', 'polygon', 'circle'].indexOf(shape.getType());
    if (this.kind === EDGE) this.corners = [(shape as EdgeShape).m_vertex1, (shape as EdgeShape).m_vertex2];
    else if (this.kind === CIRCLE) this.corners = [(shape as CircleShape).getCenter()];
    else this.corners = (shape as PolygonShape).m_vertices;
    this.outline = outlineOf(shape, this.corners);
    this.radius = shape.getRadius();
    this.refit();
  }

  /** Gives it the fat box of a new piece. */
  refit(): void {
    this.left = NaN;
    this.follow(this.body.getTransform(), this.body.getTransform());
  }

  /** Makes sure that the fat box holds both ends of a move. Returns whether it had to change. */
  follow(from: TransformValue, to: TransformValue): boolean {
    if (this.kind === EDGE) this.#encloseEdge(from, to);
    else this.#enclose(from, to);
    const { left, top, right, bottom } = tight;
    if (this.left <= left && this.top <= top && right <= this.right && bottom <= this.bottom) return false;
    const margin = TOLERANCES.aabbExtension;
    const aheadX = (to.p.x - from.p.x) * TOLERANCES.aabbMultiplier;
    const aheadY = (to.p.y - from.p.y) * TOLERANCES.aabbMultiplier;
    this.left = left - margin + Math.min(aheadX, 0);
    this.top = top - margin + Math.min(aheadY, 0);
    this.right = right + margin + Math.max(aheadX, 0);
    this.bottom = bottom + margin + Math.max(aheadY, 0);
    return true;
  }

  #enclose({ p: fromP, q: fromQ }: TransformValue, { p, q }: TransformValue): void {
    const { outline, radius } = this;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let at = 0; at < outline.length; at += 4) {
      const fromX = fromQ.c * outline[at] - fromQ.s * outline[at + 1] + fromP.x;
      const fromY = fromQ.s * outline[at] + fromQ.c * outline[at + 1] + fromP.y;
      const x = q.c * outline[at] - q.s * outline[at + 1] + p.x;
      const y = q.s * outline[at] + q.c * outline[at + 1] + p.y;
      if (fromX < left) left = fromX;
      if (x < left) left = x;
      if (fromY < top) top = fromY;
      if (y < top) top = y;
      if (fromX > right) right = fromX;
      if (x > right) right = x;
      if (fromY > bottom) bottom = fromY;
      if (y > bottom) bottom = y;
    }
    tight.left = left - radius;
    tight.top = top - radius;
    tight.right = right + radius;
    tight.bottom = bottom + radius;
  }

  /** planck gives a lone edge a skin here, and an edge of a chain none. */
  #encloseEdge(from: TransformValue, to: TransformValue): void {
    const { lowerBound: low, upperBound: high } = edgeBox;
    this.fixture.getShape().computeAABB(edgeBox, from, this.childIndex);
    const [left, top, right, bottom] = [low.x, low.y, high.x, high.y];
    this.fixture.getShape().computeAABB(edgeBox, to, this.childIndex);
    tight.left = Math.min(left, low.x);
    tight.top = Math.min(top, low.y);
    tight.right = Math.max(right, high.x);
    tight.bottom = Math.max(bottom, high.y);
  }
}
