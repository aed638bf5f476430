// Whether a sensor and a body overlap, now or at any time in the last step.
import {
  AABB,
  type Body,
  type Fixture,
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

/** A sensor's fixture and a body's, each with the index of one convex child. */
export type Pieces = { sensor: Fixture; sensorChild: number; fixture: Fixture; child: number };

export function forEachPieces(holder: Body, body: Body, visit: (pieces: Pieces) => void): void {
  for (let sensor = holder.getFixtureList(); sensor; sensor = sensor.getNext())
    for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext())
      for (let sensorChild = 0; sensorChild < sensor.getShape().getChildCount(); sensorChild++)
        for (let child = 0; child < fixture.getShape().getChildCount(); child++)
          visit({ sensor, sensorChild, fixture, child });
}

export function overlaps({ sensor, sensorChild, fixture, child }: Pieces): boolean {
  const [a, b] = [sensor.getBody().getTransform(), fixture.getBody().getTransform()];
  return testOverlap(sensor.getShape(), sensorChild, fixture.getShape(), child, a, b);
}

function setSweep(sweep: Sweep, body: Body, from: Pose, to: Pose): void {
  sweep.localCenter.set(body.getLocalCenter());
  sweep.c0.set(from.x, from.y);
  sweep.c.set(to.x, to.y);
  Object.assign(sweep, { a0: from.angle, a: to.angle, alpha0: 0 });
}

/** planck does not sweep sensors, so a fast body would jump over a thin one. */
export function metOnTheWay(pieces: Pieces, starts: ReadonlyMap<Body, Pose>): boolean {
  const [a, b] = [pieces.sensor.getBody(), pieces.fixture.getBody()];
  const [wayA, wayB] = [wayOf(a, starts.get(a)), wayOf(b, starts.get(b))];
  input.proxyA.set(pieces.sensor.getShape(), pieces.sensorChild);
  input.proxyB.set(pieces.fixture.getShape(), pieces.child);
  input.tMax = 1;
  return [0, 1].some((leg) => {
    setSweep(input.sweepA, a, wayA[leg], wayA[leg + 1]);
    setSweep(input.sweepB, b, wayB[leg], wayB[leg + 1]);
    TimeOfImpact(output, input);
    return output.state === TOIOutputState.e_touching || output.state === TOIOutputState.e_overlapped;
  });
}
