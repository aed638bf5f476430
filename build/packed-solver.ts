// Bundled into planck by the plugin. planck keeps each number of a contact in its own place on the heap, and
// visits them all in every iteration. For a large island it is faster to copy them into one array first.
// The method is Box2D's: friction at each point, and then both normal impulses together.
import type { TimeStep } from 'planck';
import type { Point } from '../src/math/point.js';

// The private parts of planck that are used. `slot` is added here.
type Body = { c_velocity: { v: Point; w: number; slot: number } };
type ContactPoint = Record<'rA' | 'rB', Point> &
  Record<`${'normal' | 'tangent'}${'Impulse' | 'Mass'}` | 'velocityBias', number>;
type Contact = Record<'m_fixtureA' | 'm_fixtureB', { m_body: Body }> &
  Record<`v_${`inv${'Mass' | 'I'}${'A' | 'B'}` | 'friction' | 'tangentSpeed' | 'pointCount'}`, number> &
  Record<'v_K' | 'v_normalMass', Record<'ex' | 'ey', Point>> & { v_normal: Point; v_points: ContactPoint[] };
type Island = { m_bodies: Body[]; m_contacts: Contact[]; m_joints: unknown[] };

/** Below this many contacts the copying costs more than it saves. */
const LEAST_CONTACTS = 24;
/** Numbers for each contact: 15 of its own, and 9 for each of its two points. */
const [SIZE, FIRST_POINT, POINT] = [33, 15, 9];

let contacts = new Float64Array(0);
let speeds = new Float64Array(0);
let ends = new Int32Array(0);

function pack({ m_bodies: bodies, m_contacts: list }: Island): void {
  if (speeds.length < 3 * bodies.length) speeds = new Float64Array(6 * bodies.length);
  if (ends.length < 2 * list.length)
    [contacts, ends] = [new Float64Array(2 * SIZE * list.length), new Int32Array(4 * list.length)];
  const c = contacts;
  bodies.forEach(({ c_velocity: velocity }, at) => {
    velocity.slot = 3 * at;
    speeds[3 * at] = velocity.v.x;
    speeds[3 * at + 1] = velocity.v.y;
    speeds[3 * at + 2] = velocity.w;
  });
  for (let index = 0, at = 0; index < list.length; index++, at += SIZE) {
    const contact = list[index];
    ends[2 * index] = contact.m_fixtureA.m_body.c_velocity.slot;
    ends[2 * index + 1] = contact.m_fixtureB.m_body.c_velocity.slot;
    c[at] = contact.v_invMassA;
    c[at + 1] = contact.v_invIA;
    c[at + 2] = contact.v_invMassB;
    c[at + 3] = contact.v_invIB;
    c[at + 4] = contact.v_normal.x;
    c[at + 5] = contact.v_normal.y;
    c[at + 6] = contact.v_friction;
    c[at + 7] = contact.v_tangentSpeed;
    c[at + 8] = contact.v_pointCount;
    if (contact.v_pointCount === 2) {
      const { v_K: k, v_normalMass: inverse } = contact;
      c[at + 9] = k.ex.x;
      c[at + 10] = k.ex.y;
      c[at + 11] = k.ey.y;
      c[at + 12] = inverse.ex.x;
      c[at + 13] = inverse.ex.y;
      c[at + 14] = inverse.ey.y;
    }
    for (let side = 0, p = at + FIRST_POINT; side < contact.v_pointCount; side++, p += POINT) {
      const point = contact.v_points[side];
      c[p] = point.rA.x;
      c[p + 1] = point.rA.y;
      c[p + 2] = point.rB.x;
      c[p + 3] = point.rB.y;
      c[p + 4] = point.normalImpulse;
      c[p + 5] = point.tangentImpulse;
      c[p + 6] = point.normalMass;
      c[p + 7] = point.tangentMass;
      c[p + 8] = point.velocityBias;
    }
  }
}

function unpack({ m_bodies: bodies, m_contacts: list }: Island): void {
  for (const { c_velocity: velocity } of bodies) {
    velocity.v.x = speeds[velocity.slot];
    velocity.v.y = speeds[velocity.slot + 1];
    velocity.w = speeds[velocity.slot + 2];
  }
  list.forEach((contact, index) => {
    for (let side = 0, p = index * SIZE + FIRST_POINT; side < contact.v_pointCount; side++, p += POINT) {
      contact.v_points[side].normalImpulse = contacts[p + 4];
      contact.v_points[side].tangentImpulse = contacts[p + 5];
    }
  });
}

/** Every sum is in planck's own order, so that the results are the same to the last bit. */
function solveOnce(count: number, c: Float64Array, v: Float64Array, slots: Int32Array): void {
  for (let index = 0, at = 0; index < count; index++, at += SIZE) {
    const a = slots[2 * index],
      b = slots[2 * index + 1];
    const mA = c[at],
      iA = c[at + 1],
      mB = c[at + 2],
      iB = c[at + 3],
      nx = c[at + 4],
      ny = c[at + 5];
    const p = at + FIRST_POINT,
      q = p + POINT,
      points = c[at + 8];
    let ax = v[a],
      ay = v[a + 1],
      aw = v[a + 2],
      bx = v[b],
      by = v[b + 1],
      bw = v[b + 2];

    for (let side = 0, r = p; side < points; side++, r += POINT) {
      const along =
        (bx - bw * c[r + 3] - ax + aw * c[r + 1]) * ny - (by + bw * c[r + 2] - ay - aw * c[r]) * nx;
      const most = c[at + 6] * c[r + 4];
      const wanted = c[r + 5] - c[r + 7] * (along - c[at + 7]);
      const total = wanted < -most ? -most : wanted > most ? most : wanted;
      const px = (total - c[r + 5]) * ny,
        py = (total - c[r + 5]) * -nx;
      c[r + 5] = total;
      ax -= mA * px;
      ay -= mA * py;
      aw -= iA * (c[r] * py - c[r + 1] * px);
      bx += mB * px;
      by += mB * py;
      bw += iB * (c[r + 2] * py - c[r + 3] * px);
    }

    const closing =
      (bx - bw * c[p + 3] - ax + aw * c[p + 1]) * nx + (by + bw * c[p + 2] - ay - aw * c[p]) * ny - c[p + 8];
    if (points === 1) {
      const total = Math.max(c[p + 4] - c[p + 6] * closing, 0);
      const px = (total - c[p + 4]) * nx,
        py = (total - c[p + 4]) * ny;
      c[p + 4] = total;
      ax -= mA * px;
      ay -= mA * py;
      aw -= iA * (c[p] * py - c[p + 1] * px);
      bx += mB * px;
      by += mB * py;
      bw += iB * (c[p + 2] * py - c[p + 3] * px);
    } else {
      const other =
        (bx - bw * c[q + 3] - ax + aw * c[q + 1]) * nx +
        (by + bw * c[q + 2] - ay - aw * c[q]) * ny -
        c[q + 8];
      const b1 = closing - (c[at + 9] * c[p + 4] + c[at + 10] * c[q + 4]);
      const b2 = other - (c[at + 10] * c[p + 4] + c[at + 11] * c[q + 4]);
      // The first case that holds: both points push, the first alone, the second alone, or neither.
      let x1 = -(c[at + 12] * b1 + c[at + 13] * b2),
        x2 = -(c[at + 13] * b1 + c[at + 14] * b2);
      let holds = x1 >= 0 && x2 >= 0;
      if (!holds) {
        x1 = -c[p + 6] * b1;
        x2 = 0;
        holds = x1 >= 0 && c[at + 10] * x1 + b2 >= 0;
      }
      if (!holds) {
        x1 = 0;
        x2 = -c[q + 6] * b2;
        holds = x2 >= 0 && c[at + 10] * x2 + b1 >= 0;
      }
      if (!holds) {
        x2 = 0;
        holds = b1 >= 0 && b2 >= 0;
      }
      if (holds) {
        const px = (x1 - c[p + 4]) * nx,
          py = (x1 - c[p + 4]) * ny,
          qx = (x2 - c[q + 4]) * nx,
          qy = (x2 - c[q + 4]) * ny;
        c[p + 4] = x1;
        c[q + 4] = x2;
        ax = -mA * px - mA * qx + ax;
        ay = -mA * py - mA * qy + ay;
        aw -= iA * (c[p] * py - c[p + 1] * px + (c[q] * qy - c[q + 1] * qx));
        bx = mB * px + mB * qx + bx;
        by = mB * py + mB * qy + by;
        bw += iB * (c[p + 2] * py - c[p + 3] * px + (c[q + 2] * qy - c[q + 3] * qx));
      }
    }
    v[a] = ax;
    v[a + 1] = ay;
    v[a + 2] = aw;
    v[b] = bx;
    v[b + 1] = by;
    v[b + 2] = bw;
  }
}

/** Returns how many of the step's velocity iterations it has done: all of them, or none. */
export function solvePacked(island: Island, step: TimeStep): number {
  if (island.m_joints.length || island.m_contacts.length < LEAST_CONTACTS || !step.blockSolve) return 0;
  pack(island);
  for (let done = 0; done < step.velocityIterations; done++)
    solveOnce(island.m_contacts.length, contacts, speeds, ends);
  unpack(island);
  return step.velocityIterations;
}
