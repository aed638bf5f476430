// What presses on what, read off planck's contacts. In metres.
import {
  AABB,
  type Body,
  type Contact,
  type Fixture,
  MouseJoint,
  PolygonShape,
  type Shape,
  type TransformValue,
} from 'planck';
import { length, type Point, scale, subtract } from '../../math/point.js';
import { dot } from '../character/surfaces.js';
import { isPressing } from '../contacts/measures.js';

export const DOWN = { x: 0, y: 1 };
const UP = { x: 0, y: -1 };
/** A contact passes a push on if the cosine between the push and its normal is above this. */
const IN_LINE = 0.3;
/** Bodies. A push is followed no further, which bounds the work in a heap. */
const LONGEST_ROW = 24;
/** A body that moves less than this share of its size in a tick is dealt with once it touches. */
const GENTLE_TRAVEL = 0.06;
/** A prop with more bounce than this rattles between a wall and a character that pushes it. */
const BOUNCY = 0.1;

const way = new AABB();

/** Whether `other` is over `ratio` times lighter. For a character and a bouncy prop, lighter at all is enough. */
export function canSinkInto(body: Body, other: Body, ratio: number): boolean {
  const rattles = body.isFixedRotation() && !other.isFixedRotation() && bounceOf(other) > BOUNCY;
  return body.getMass() > (rattles ? 1 : ratio) * other.getMass();
}

export function bounceOf(body: Body): number {
  return body.getFixtureList()?.getRestitution() ?? 0;
}

/** The side of a square with its area. */
export function sizeOf(body: Body): number {
  return Math.sqrt(body.getMass() / (body.getFixtureList()?.getDensity() || 1));
}

/** Newtons: the most that pointers can pull it with. */
export function gripOn(body: Body): number {
  let force = 0;
  for (let edge = body.getJointList(); edge; edge = edge.next)
    if (edge.joint instanceof MouseJoint) force += edge.joint.getMaxForce();
  return force;
}

function impulseOf(contact: Contact): number {
  const { points, pointCount } = contact.getManifold();
  return points.slice(0, pointCount).reduce((sum, point) => sum + point.normalImpulse, 0);
}

function normalFrom(body: Body, contact: Contact): Point {
  const normal = contact.getWorldManifold(null)?.normal ?? DOWN;
  return scale(normal, contact.getFixtureA().getBody() === body ? 1 : -1);
}

/** A body that presses on another, or will run into it within the tick. `impulse` is what passed in the last step. */
export type Push = { body: Body; other: Body; direction: Point; impulse: number };

/** Sets `way` to the box around a shape. planck's method for a polygon allocates two numbers for each corner. */
function startWay(shape: Shape, place: TransformValue): void {
  if (!(shape instanceof PolygonShape)) return shape.computeAABB(way, place, 0);
  const { p, q } = place;
  const { lowerBound: low, upperBound: high } = way;
  const skin = shape.getRadius();
  low.x = low.y = Infinity;
  high.x = high.y = -Infinity;
  for (const corner of shape.m_vertices) {
    const x = q.c * corner.x - q.s * corner.y + p.x;
    const y = q.s * corner.x + q.c * corner.y + p.y;
    low.x = Math.min(low.x, x - skin);
    low.y = Math.min(low.y, y - skin);
    high.x = Math.max(high.x, x + skin);
    high.y = Math.max(high.y, y + skin);
  }
}

/** Whether a push of `body` on `other` can call for more steps. */
function matters(body: Body, other: Body, ratio: number): boolean {
  return other !== body && other.isDynamic() && (!!other.getJointList() || canSinkInto(body, other, ratio));
}

const inTheWay: Fixture[] = [];
const noteInTheWay = (fixture: Fixture): boolean => inTheWay.push(fixture) > 0;

/** planck makes a contact only as two bodies meet, and a blow needs its short steps from the start. */
function findBlows(body: Body, dt: number, ratio: number, pushes: Push[]): void {
  const velocity = body.getLinearVelocity();
  const speed = length(velocity.x, velocity.y);
  if (speed * dt < GENTLE_TRAVEL * sizeOf(body)) return;
  for (let own = body.getFixtureList(); own; own = own.getNext()) {
    if (own.isSensor()) continue;
    startWay(own.getShape(), body.getTransform());
    (velocity.x < 0 ? way.lowerBound : way.upperBound).x += velocity.x * dt;
    (velocity.y < 0 ? way.lowerBound : way.upperBound).y += velocity.y * dt;
    body.getWorld().queryAABB(way, noteInTheWay);
    for (const found of inTheWay) {
      const other = found.getBody();
      if (!matters(body, other, ratio) || !body.shouldCollide(other)) continue;
      if (found.isSensor() || !own.shouldCollide(found)) continue;
      const closing = subtract(velocity, other.getLinearVelocity());
      if (dot(closing, subtract(other.getWorldCenter(), body.getWorldCenter())) > 0)
        pushes.push({ body, other, direction: scale(velocity, 1 / speed), impulse: 0 });
    }
    while (inTheWay.length) inTheWay.pop();
  }
}

/** The pushes of awake bodies, in a tick of `dt` seconds, on those that have joints or that they can sink into. */
export function pushesOf(awake: readonly Body[], dt: number, ratio: number): Push[] {
  const pushes: Push[] = [];
  for (const body of awake) {
    for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
      const { other, contact } = edge;
      if (other && matters(body, other, ratio) && isPressing(contact))
        pushes.push({ body, other, direction: normalFrom(body, contact), impulse: impulseOf(contact) });
    }
    findBlows(body, dt, ratio, pushes);
  }
  return pushes;
}

function nextInRow(body: Body, direction: Point): Body | undefined {
  let next: Body | undefined;
  let best = IN_LINE;
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    if (!edge.other || !isPressing(edge.contact)) continue;
    const alignment = dot(normalFrom(body, edge.contact), direction);
    if (alignment > best) [next, best] = [edge.other, alignment];
  }
  return next;
}

/** The bodies that a push goes through, from `first` on. If it reaches something fixed, that is the last. */
export function rowFrom(first: Body, direction: Point): Body[] {
  const row = [first];
  for (let last = first; last.isDynamic() && row.length < LONGEST_ROW;) {
    const next = nextInRow(last, direction);
    if (!next || row.includes(next)) break;
    row.push((last = next));
  }
  return row;
}

/** Its mass and that of the column that stands on it. */
export function stackedMassOf(body: Body): number {
  return rowFrom(body, UP).reduce((sum, member) => sum + member.getMass(), 0);
}
