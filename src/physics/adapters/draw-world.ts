// A picture of what planck really holds, on a 2D canvas.
import type { World } from 'planck';
import { add, length, type Point, scale } from '../../math/point.js';
import { boundsOf, cornersOf, type Rect } from '../../math/rect.js';
import { TURN } from '../body.js';
import { checkUnits } from '../checks.js';
import { contactsIn, type DebugFixture, describeFixture } from '../debug-view.js';
import { boxOf, fixturesIn } from '../queries/outlines.js';
import type { Units } from '../units.js';

type Matrix = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>;

/** The part of a canvas's 2D context that is used, so that the types need no DOM. */
export type DrawContext = {
  readonly canvas: { width: number; height: number };
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  getTransform(): Matrix;
  setLineDash(segments: number[]): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
} & Record<'save' | 'restore' | 'beginPath' | 'closePath' | 'fill' | 'stroke', () => void> &
  Record<'lineTo', (x: number, y: number) => void>;

/** They show on a light page and on a dark one. */
const COLORS = {
  static: '#8a8fa8',
  awake: '#1fb882',
  asleep: '#6f83f5',
  sensor: '#e8a013',
  contact: '#ff4f7b',
  joint: '#b765e8',
};
/** Pixels of the canvas. */
const LINE_WIDTH = 1.5;
const MARK_RADIUS = 2.5;
const NORMAL_LENGTH = 12;

/** The world pixels that the canvas shows. */
function viewOf({ a, b, c, d, e, f }: Matrix, { width, height }: DrawContext['canvas']): Rect {
  const area = a * d - b * c;
  const corners = cornersOf({ x: -e, y: -f, width, height });
  return boundsOf(corners.map(({ x, y }) => ({ x: (d * x - c * y) / area, y: (a * y - b * x) / area })));
}

function trace(context: DrawContext, points: Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

function drawFixture(context: DrawContext, { points, radius, closed, state }: DebugFixture): void {
  trace(context, radius === undefined ? points : []);
  if (radius !== undefined) context.arc(points[0].x, points[0].y, radius, 0, TURN);
  if (closed) context.closePath();
  context.strokeStyle = COLORS[state];
  context.fillStyle = `${COLORS[state]}30`;
  if (closed || radius !== undefined) context.fill();
  context.stroke();
}

/** A line with a dot at each of `dots`. */
function drawMark(context: DrawContext, color: string, line: Point[], dots: Point[], radius: number): void {
  context.strokeStyle = context.fillStyle = color;
  trace(context, line);
  context.stroke();
  for (const { x, y } of dots) {
    context.beginPath();
    context.arc(x, y, radius, 0, TURN);
    context.fill();
  }
}

/** Draws fixtures, joints and contacts in world pixels, under the context's transform. It skips what is out of view. */
export function drawWorld(world: World, units: Units, context: DrawContext): void {
  checkUnits(units, 'draw the world');
  const matrix = context.getTransform();
  const pixel = 1 / length(matrix.a, matrix.b);
  const view = viewOf(matrix, context.canvas);
  const fixtures = fixturesIn(world, boxOf(units, view)).map((fixture) => describeFixture(fixture, units));
  const contacts = contactsIn(world, units, view);
  context.save();
  context.lineWidth = LINE_WIDTH * pixel;
  context.setLineDash([]);
  for (const fixture of fixtures) drawFixture(context, fixture);
  for (let joint = world.getJointList(); joint; joint = joint.getNext()) {
    const anchors = [joint.getAnchorA(), joint.getAnchorB()].map((anchor) => units.toPixels(anchor));
    drawMark(context, COLORS.joint, anchors, anchors, MARK_RADIUS * pixel);
  }
  for (const { at, normal } of contacts)
    drawMark(
      context,
      COLORS.contact,
      [at, add(at, scale(normal, NORMAL_LENGTH * pixel))],
      [at],
      MARK_RADIUS * pixel,
    );
  context.restore();
}
