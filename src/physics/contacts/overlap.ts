// Whether two bodies overlap, now or at any time in the last step.
import {
  AABB,
  type Body,
  type Contact,
  type Shape,
  type Sweep,
  testOverlap,
  TimeOfImpact,
  TOIInput,
  TOIOutput,
  TOIOutputState,
} from 'planck';
import type { Pose } from '../../math/pose.js';
import { sweepOf } from '../body.js';

/** Where a body's centre was at the start of a step, in metres. Undefined for one that was not awake. */
type Start = Pose | undefined;

const input = new TOIInput();
const output = new TOIOutput();

export function poseOf(body: Body): Pose {
  const { x, y } = body.getWorldCenter();
  return { x, y, angle: body.getAngle() };
}

/** A step's way, by its start, the place of its last bounce if it had one, and its end. */
function wayOf(body: Body, start: Start): Pose[] {
  const end = poseOf(body);
  const { c0, a0 } = sweepOf(body);
  const bounce = { x: c0.x, y: c0.y, angle: a0 };
  // One that was woken in this step set out from where it slept.
  return start || (body.isAwake() && !body.isStatic()) ? [start ?? bounce, bounce, end] : [end, end, end];
}

/** `reach` is how far its shape reaches from its position, in metres. */
export function boxAroundWay(body: Body, start: Start, reach: number): AABB {
  const { x, y } = body.getLocalCenter();
  const [first, bounce, last] = wayOf(body, start);
  const box = new AABB();
  box.combinePoints(bounce, last);
  box.combine(box, new AABB(first, first));
  // The margin covers the skin that planck gives to polygons.
  return box.extend(reach + Math.abs(x) + Math.abs(y) + 0.02);
}

/** Two shapes, each with the index of one child. */
type Pair = [Shape, number, Shape, number];

function somePair(a: Body, b: Body, test: (...pair: Pair) => boolean): boolean {
  for (let one = a.getFixtureList(); one; one = one.getNext()) {
    for (let other = b.getFixtureList(); other; other = other.getNext()) {
      const [shapeA, shapeB] = [one.getShape(), other.getShape()];
      for (let childA = 0; childA < shapeA.getChildCount(); childA++)
        for (let childB = 0; childB < shapeB.getChildCount(); childB++)
          if (test(shapeA, childA, shapeB, childB)) return true;
    }
  }
  return false;
}

export function overlaps(a: Body, b: Body): boolean {
  return somePair(a, b, (...pair) => testOverlap(...pair, a.getTransform(), b.getTransform()));
}

function setSweep(sweep: Sweep, body: Body, from: Pose, to: Pose): void {
  sweep.localCenter.set(body.getLocalCenter());
  sweep.c0.set(from.x, from.y);
  sweep.c.set(to.x, to.y);
  Object.assign(sweep, { a0: from.angle, a: to.angle, alpha0: 0 });
}

function metOnLeg(a: Body, wayA: Pose[], b: Body, wayB: Pose[], leg: number, pair: Pair): boolean {
  const [shapeA, childA, shapeB, childB] = pair;
  input.proxyA.set(shapeA, childA);
  input.proxyB.set(shapeB, childB);
  setSweep(input.sweepA, a, wayA[leg], wayA[leg + 1]);
  setSweep(input.sweepB, b, wayB[leg], wayB[leg + 1]);
  input.tMax = 1;
  TimeOfImpact(output, input);
  return output.state === TOIOutputState.e_touching || output.state === TOIOutputState.e_overlapped;
}

/** planck does not sweep sensors, so a fast body would jump over a thin one. */
export function metOnTheWay(a: Body, startA: Start, b: Body, startB: Start): boolean {
  const [wayA, wayB] = [wayOf(a, startA), wayOf(b, startB)];
  return [0, 1].some((leg) => somePair(a, b, (...pair) => metOnLeg(a, wayA, b, wayB, leg, pair)));
}

function sidesOf(contact: Contact): { a: Body; b: Body; pair: Pair } {
  const [one, other] = [contact.getFixtureA(), contact.getFixtureB()];
  const pair: Pair = [one.getShape(), contact.getChildIndexA(), other.getShape(), contact.getChildIndexB()];
  return { a: one.getBody(), b: other.getBody(), pair };
}

/** As `overlaps`, for the two fixtures of a contact. */
export function contactOverlaps(contact: Contact): boolean {
  const { a, b, pair } = sidesOf(contact);
  return testOverlap(...pair, a.getTransform(), b.getTransform());
}

/** As `metOnTheWay`, for the two fixtures of a contact. */
export function contactMetOnTheWay(contact: Contact, starts: ReadonlyMap<Body, Pose>): boolean {
  const { a, b, pair } = sidesOf(contact);
  const [wayA, wayB] = [wayOf(a, starts.get(a)), wayOf(b, starts.get(b))];
  return [0, 1].some((leg) => metOnLeg(a, wayA, b, wayB, leg, pair));
}
