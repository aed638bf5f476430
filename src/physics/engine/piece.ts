import {
  AABB,
  type Body,
  type ChainShape,
  type CircleShape,
  EdgeShape,
  type Fixture,
  type PolygonShape,
  Settings,
  type Shape,
  type TransformValue,
  Vec2,
} from 'planck';
import type { Point } from '../../math/point.js';
import type { Box } from './box-tree.js';

/** Of two that meet, the one that comes first here is A. */
export const [EDGE, POLYGON, CIRCLE] = [0, 1, 2];

const tight: Box = { left: NaN, top: NaN, right: NaN, bottom: NaN };
const edgeBox = new AABB();

function convexPartOf(shape: Shape, child: number): Shape {
  if (shape.getType() !== 'chain') return shape;
  const edge = new EdgeShape();
  (shape as ChainShape).getChildEdge(edge, child);
  return edge;
}

function sidesOf([from, to]: Point[]): Point[] {
  const normal = Vec2.normalize({ x: to.y - from.y, y: from.x - to.x });
  return [normal, Vec2.neg(normal)];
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
  /** Of the face that starts at each corner. */
  readonly normals: Point[];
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
    this.normals =
      this.kind === EDGE
        ? sidesOf(this.corners)
        : this.kind === POLYGON
          ? (shape as PolygonShape).m_normals
          : [];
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
    tight.left = tight.top = Infinity;
    tight.right = tight.bottom = -Infinity;
    this.#enclose(from);
    this.#enclose(to);
    const { left, top, right, bottom } = tight;
    if (this.left <= left && this.top <= top && right <= this.right && bottom <= this.bottom) return false;
    const margin = Settings.aabbExtension;
    const aheadX = (to.p.x - from.p.x) * Settings.aabbMultiplier;
    const aheadY = (to.p.y - from.p.y) * Settings.aabbMultiplier;
    this.left = left - margin + Math.min(aheadX, 0);
    this.top = top - margin + Math.min(aheadY, 0);
    this.right = right + margin + Math.max(aheadX, 0);
    this.bottom = bottom + margin + Math.max(aheadY, 0);
    return true;
  }

  #enclose(transform: TransformValue): void {
    if (this.kind === EDGE) {
      // planck gives a lone edge a skin here, and an edge of a chain none.
      this.fixture.getShape().computeAABB(edgeBox, transform, this.childIndex);
      enclose(edgeBox.lowerBound.x, edgeBox.lowerBound.y, 0);
      return enclose(edgeBox.upperBound.x, edgeBox.upperBound.y, 0);
    }
    const { p, q } = transform;
    for (const { x, y } of this.corners)
      enclose(q.c * x - q.s * y + p.x, q.s * x + q.c * y + p.y, this.radius);
  }
}

function enclose(x: number, y: number, radius: number): void {
  if (x - radius < tight.left) tight.left = x - radius;
  if (y - radius < tight.top) tight.top = y - radius;
  if (x + radius > tight.right) tight.right = x + radius;
  if (y + radius > tight.bottom) tight.bottom = y + radius;
}
