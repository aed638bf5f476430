// What lies around a character. planck's manifolds are a step old and end where touching does, so this measures afresh.
import {
  type Body,
  type Contact,
  Distance,
  DistanceInput,
  DistanceOutput,
  type Fixture,
  Manifold,
  SimplexCache,
} from 'planck';
import { add, type Point, scale, subtract } from '../../math/point.js';
import type { Units } from '../units.js';

/** In pixels. `normal` points at the character, `point` is on the other side, and `gap` is negative in an overlap. */
type Nearest = { normal: Point; point: Point; gap: number };

/** Something solid near a character. It is good for one step only. `velocity` is that of `point`, in px/s. */
export type Surface = Nearest & {
  contact: Contact;
  fixture: Fixture;
  child: number;
  velocity: Point;
  dynamic: boolean;
  oneWay: boolean;
};

/** Ground is what faces up by at least this much: slopes of up to 55 degrees. */
const FLAT_ENOUGH = 0.57;
/** Metres. Shapes whose cores are nearer than this have no direction between them. */
const CORES_MEET = 1e-4;
/** Metres. A character that is deeper in a one-way platform that it has only just met is not on top of it. */
const ONE_WAY_DEPTH = 0.05;
/** Metres by which a character may come off what it follows or leans on. */
const HOVER = 0.05;
const NO_SHIFT = { x: 0, y: 0 };

const input = new DistanceInput();
const output = new DistanceOutput();
const simplex = new SimplexCache();
const manifold = new Manifold();

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function isWalkable(normal: Point): boolean {
  return -normal.y >= FLAT_ENOUGH;
}

/** How `body` would lie to the other side of its contact if it were moved by `shift` pixels. */
export function measure(units: Units, body: Body, contact: Contact, shift: Point): Nearest | undefined {
  const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
  const [radiusA, radiusB] = [a.getShape().getRadius(), b.getShape().getRadius()];
  const isA = a.getBody() === body;
  input.proxyA.set(a.getShape(), contact.getChildIndexA());
  input.proxyB.set(b.getShape(), contact.getChildIndexB());
  input.transformA.set(a.getBody().getTransform());
  input.transformB.set(b.getBody().getTransform());
  (isA ? input.transformA : input.transformB).p.add(units.toMeters(shift));
  simplex.count = 0;
  Distance(output, simplex, input);

  if (output.distance > CORES_MEET) {
    const [own, other] = isA ? [output.pointA, output.pointB] : [output.pointB, output.pointA];
    const normal = scale(subtract(own, other), 1 / output.distance);
    const point = units.toPixels(add(other, scale(normal, isA ? radiusB : radiusA)));
    return { normal, point, gap: units.toPixels(output.distance - radiusA - radiusB) };
  }
  contact.evaluate(manifold, input.transformA, input.transformB);
  const overlap = manifold.getWorldManifold(null, input.transformA, radiusA, input.transformB, radiusB);
  if (!overlap) return undefined;
  const deepest = overlap.pointCount > 1 && overlap.separations[1] < overlap.separations[0] ? 1 : 0;
  return {
    normal: scale(overlap.normal, isA ? -1 : 1),
    point: units.toPixels(overlap.points[deepest]),
    gap: units.toPixels(overlap.separations[deepest]),
  };
}

export function isUpright(body: Body): boolean {
  return body.isFixedRotation() && body.isDynamic();
}

/** Whether a body is still at what `isIt` picks. A character hovers as it rounds a crest or leans on a wall, without parting. */
export function isStillAt(units: Units, body: Body, isIt: (other: Body) => boolean): boolean {
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    if (!edge.other || !isIt(edge.other) || !isSolid(edge.contact)) continue;
    const nearest = measure(units, body, edge.contact, NO_SHIFT);
    if (nearest && nearest.gap < units.toPixels(HOVER)) return true;
  }
  return false;
}

function isSolid(contact: Contact): boolean {
  if (contact.getFixtureA().isSensor() || contact.getFixtureB().isSensor()) return false;
  return contact.isEnabled() || !contact.isTouching();
}

/** What could stop the body. That leaves out sensors, disabled contacts, and one-way platforms that it is not above. */
export function surfacesAround(
  units: Units,
  body: Body,
  isOneWay?: (fixture: Fixture) => boolean,
): Surface[] {
  const surfaces: Surface[] = [];
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    const { contact } = edge;
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
    const nearest = isSolid(contact) && measure(units, body, contact, NO_SHIFT);
    if (!nearest) continue;
    const { normal, point, gap } = nearest;
    const fixture = a.getBody() === body ? b : a;
    const child = fixture === a ? contact.getChildIndexA() : contact.getChildIndexB();
    const oneWay = isOneWay?.(fixture) ?? false;
    if (oneWay && !contact.isTouching() && (!isWalkable(normal) || units.toMeters(gap) < -ONE_WAY_DEPTH))
      continue;
    const other = fixture.getBody();
    const velocity = units.toPixels(other.getLinearVelocityFromWorldPoint(units.toMeters(point)));
    surfaces.push({
      normal,
      point,
      gap,
      contact,
      fixture,
      child,
      velocity,
      dynamic: other.isDynamic(),
      oneWay,
    });
  }
  return surfaces;
}
