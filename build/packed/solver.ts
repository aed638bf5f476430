// Bundled into planck by the plugin, to solve the contacts of islands that have no joints. The method is Box2D's,
// and every sum is in planck's own order, so that the results are the same to the last bit.
import type { TimeStep } from 'planck';
import {
  BODY,
  type Body,
  type Contact,
  CONTACT,
  createArrays,
  FIRST_POINT,
  type Island,
  MANIFOLD,
  POINT,
  type Settings,
} from './layout.js';
import { correctPositions } from './positions.js';
import { prepare } from './prepare.js';
import { correctVelocities, warmStart } from './velocities.js';

/** Scratch space. Nothing in it lasts from one island to the next. */
let arrays = createArrays(0);

function packPosition({ c_position: position }: Body, index: number): void {
  const { bodies } = arrays;
  bodies[index * BODY + 3] = position.c.x;
  bodies[index * BODY + 4] = position.c.y;
  bodies[index * BODY + 5] = position.a;
}

function packBody(body: Body, index: number): void {
  const { bodies } = arrays;
  const at = (body.c_velocity.slot = index * BODY);
  bodies[at] = body.c_velocity.v.x;
  bodies[at + 1] = body.c_velocity.v.y;
  bodies[at + 2] = body.c_velocity.w;
  packPosition(body, index);
  bodies[at + 6] = body.m_sweep.localCenter.x;
  bodies[at + 7] = body.m_sweep.localCenter.y;
  bodies[at + 8] = NaN;
}

/** `carried` is the share of the last step's impulses to start from. */
function packContact(contact: Contact, index: number, carried: number): void {
  const { contacts: c, manifolds, ends } = arrays;
  const { m_fixtureA: a, m_fixtureB: b, m_manifold: manifold } = contact;
  const at = index * CONTACT,
    m = index * MANIFOLD;
  ends[2 * index] = a.m_body.c_velocity.slot;
  ends[2 * index + 1] = b.m_body.c_velocity.slot;
  c[at] = a.m_body.m_invMass;
  c[at + 1] = a.m_body.m_invI;
  c[at + 2] = b.m_body.m_invMass;
  c[at + 3] = b.m_body.m_invI;
  c[at + 6] = contact.m_friction;
  c[at + 7] = contact.m_tangentSpeed;
  c[at + 8] = manifolds[m + 1] = manifold.pointCount;
  manifolds[m] = manifold.type;
  manifolds[m + 2] = a.m_shape.m_radius;
  manifolds[m + 3] = b.m_shape.m_radius;
  manifolds[m + 4] = manifold.localNormal.x;
  manifolds[m + 5] = manifold.localNormal.y;
  manifolds[m + 6] = manifold.localPoint.x;
  manifolds[m + 7] = manifold.localPoint.y;
  for (let point = 0, p = at + FIRST_POINT; point < manifold.pointCount; point++, p += POINT) {
    const { localPoint, normalImpulse, tangentImpulse } = manifold.points[point];
    manifolds[m + 8 + 2 * point] = localPoint.x;
    manifolds[m + 9 + 2 * point] = localPoint.y;
    c[p + 4] = carried * normalImpulse;
    c[p + 5] = carried * tangentImpulse;
  }
}

function storeImpulses({ m_manifold: manifold }: Contact, index: number): void {
  const { contacts: c } = arrays;
  const at = index * CONTACT;
  for (let point = 0, p = at + FIRST_POINT; point < c[at + 8]; point++, p += POINT) {
    manifold.points[point].normalImpulse = c[p + 4];
    manifold.points[point].tangentImpulse = c[p + 5];
  }
}

/** Returns false, having done nothing, for an island that planck must solve itself. */
export function solveVelocities(island: Island, step: TimeStep, settings: Settings): boolean {
  const { m_bodies: list, m_contacts: contacts } = island;
  if (island.m_joints.length || !contacts.length || !step.blockSolve || !step.warmStarting) return false;
  const size = Math.max(list.length, contacts.length);
  if (arrays.ends.length < 2 * size) arrays = createArrays(2 * size);
  const [{ bodies }, { velocityThreshold }] = [arrays, settings];
  list.forEach(packBody);
  for (let index = 0; index < contacts.length; index++) {
    packContact(contacts[index], index, step.dtRatio);
    prepare(arrays, index, contacts[index].m_restitution, velocityThreshold);
  }
  warmStart(arrays, contacts.length);
  for (let done = 0; done < step.velocityIterations; done++) correctVelocities(arrays, contacts.length);
  contacts.forEach(storeImpulses);
  for (const { c_velocity: velocity } of list) {
    velocity.v.x = bodies[velocity.slot];
    velocity.v.y = bodies[velocity.slot + 1];
    velocity.w = bodies[velocity.slot + 2];
  }
  return true;
}

/** Follows `solveVelocities` on the same island. Returns whether the overlaps are small enough for it to sleep. */
export function solvePositions(island: Island, step: TimeStep, settings: Settings): boolean {
  const { bodies } = arrays;
  let isSolved = false;
  island.m_bodies.forEach(packPosition);
  for (let done = 0; done < step.positionIterations && !isSolved; done++)
    isSolved = correctPositions(arrays, island.m_contacts.length, settings) >= -3 * settings.linearSlop;
  island.m_bodies.forEach(({ c_position: position }, index) => {
    position.c.x = bodies[index * BODY + 3];
    position.c.y = bodies[index * BODY + 4];
    position.a = bodies[index * BODY + 5];
  });
  return isSolved;
}
