import { distance, length, nearestOnSegment, type Point } from '../math/point.js';
import { type Pose, rotate, toWorld } from '../math/pose.js';
import { boundsOf, cornersOf, grow, type Rect } from '../math/rect.js';
import { polygonContains } from './polygon.js';

/** In pixels, about the body's position. */
export type Shape =
  | { type: 'circle'; radius: number }
  | { type: 'box'; width: number; height: number }
  | { type: 'polygon'; points: Point[] }
  /** Several polygons that move as one. */
  | { type: 'compound'; parts: Point[][] }
  /** An open path with no thickness, for bodies that do not move. */
  | { type: 'line'; points: Point[] };

const CIRCLE_CORNERS = 24;

/** A circle comes back as a polygon. Only a line's outline is open. */
export function outlinesOf(shape: Shape): Point[][] {
  switch (shape.type) {
    case 'circle':
      return [ellipseOutline(shape.radius, shape.radius)];
    case 'box':
      return [cornersOf({ x: -shape.width / 2, y: -shape.height / 2, ...shape })];
    case 'compound':
      return shape.parts;
    default:
      return [shape.points];
  }
}

export function ellipseOutline(radiusX: number, radiusY: number): Point[] {
  return Array.from({ length: CIRCLE_CORNERS }, (_, corner) => {
    const { x, y } = rotate({ x: 1, y: 0 }, (corner * 2 * Math.PI) / CIRCLE_CORNERS);
    return { x: x * radiusX, y: y * radiusY };
  });
}

/** Shares of a radius, across and along, of the corners of a capsule's end. */
const CAPSULE_END = [
  [1, 0.02],
  [0.83, 0.6],
  [0.32, 1],
  [-0.32, 1],
  [-0.83, 0.6],
  [-1, 0.02],
];

/** An upright capsule that is `half` tall from its centre. It has 12 corners, the most that one fixture can. */
export function capsuleCorners(radius: number, half: number): Point[] {
  return [1, -1].flatMap((end) =>
    CAPSULE_END.map(([x, y]) => ({ x: end * x * radius, y: end * (half - radius + y * radius) })),
  );
}

export function edgesOf(shape: Shape): [Point, Point][] {
  return outlinesOf(shape).flatMap((points) => {
    const edges = points.map((point, at): [Point, Point] => [point, points[(at + 1) % points.length]]);
    return shape.type === 'line' ? edges.slice(0, -1) : edges;
  });
}

/** How far the shape reaches from the body's position, at any angle. */
export function reachOf(shape: Shape): number {
  if (shape.type === 'circle') return shape.radius;
  if (shape.type === 'box') return length(shape.width, shape.height) / 2;
  return outlinesOf(shape)
    .flat()
    .reduce((most, { x, y }) => Math.max(most, length(x, y)), 0);
}

export function shapeBounds(shape: Shape, pose: Pose): Rect {
  if (shape.type === 'circle') return grow(boundsOf([pose]), shape.radius);
  return boundsOf(outlinesOf(shape).flatMap((points) => points.map((point) => toWorld(pose, point))));
}

/** 0 for a point inside. */
export function distanceToShape(shape: Shape, local: Point): number {
  if (shape.type === 'circle') return Math.max(0, length(local.x, local.y) - shape.radius);
  if (shape.type !== 'line' && outlinesOf(shape).some((points) => polygonContains(points, local))) return 0;
  return edgesOf(shape).reduce(
    (least, [a, b]) => Math.min(least, distance(local, nearestOnSegment(local, a, b))),
    Infinity,
  );
}
