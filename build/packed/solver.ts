// Bundled into planck by the plugin, to solve the contacts of islands that have no joints. The method is Box2D's,
// and every sum is in planck's own order, so that the results are the same to the last bit.
import type { TimeStep } from 'planck';
import type { Body, Contact, Island, Settings } from './planck.js';
import { correctPositions } from './positions.js';
import { prepare } from './prepare.js';
import { Constraint, SolverBody } from './records.js';
import { correctVelocities, warmStart } from './velocities.js';

/** Scratch space, in the island's order. Nothing in it lasts from one island to the next. */
const bodies: SolverBody[] = [];
const constraints: Constraint[] = [];

function packPosition({ c_position: position }: Body, index: number): void {
  const packed = bodies[index];
  packed.x = position.c.x;
  packed.y = position.c.y;
  packed.angle = position.a;
}

function packBody(body: Body, index: number): void {
  const packed = bodies[index];
  body.c_velocity.slot = index;
  packed.vx = body.c_velocity.v.x;
  packed.vy = body.c_velocity.v.y;
  packed.spin = body.c_velocity.w;
  packPosition(body, index);
  packed.localCenterX = body.m_sweep.localCenter.x;
  packed.localCenterY = body.m_sweep.localCenter.y;
  packed.cachedAngle = NaN;
}

/** `carried` is the share of the last step's impulses to start from. */
function packContact(contact: Contact, packed: Constraint, carried: number): void {
  const { m_fixtureA: a, m_fixtureB: b, m_manifold: manifold } = contact;
  packed.a = bodies[a.m_body.c_velocity.slot];
  packed.b = bodies[b.m_body.c_velocity.slot];
  packed.invMassA = a.m_body.m_invMass;
  packed.invInertiaA = a.m_body.m_invI;
  packed.invMassB = b.m_body.m_invMass;
  packed.invInertiaB = b.m_body.m_invI;
  packed.friction = contact.m_friction;
  packed.tangentSpeed = contact.m_tangentSpeed;
  packed.pointCount = manifold.pointCount;
  packed.manifoldType = manifold.type;
  packed.radiusA = a.m_shape.m_radius;
  packed.radiusB = b.m_shape.m_radius;
  packed.localNormalX = manifold.localNormal.x;
  packed.localNormalY = manifold.localNormal.y;
  packed.localFaceX = manifold.localPoint.x;
  packed.localFaceY = manifold.localPoint.y;
  for (let at = 0; at < manifold.pointCount; at++) {
    const { localPoint, normalImpulse, tangentImpulse } = manifold.points[at];
    const point = at ? packed.second : packed.first;
    point.localX = localPoint.x;
    point.localY = localPoint.y;
    point.normalImpulse = carried * normalImpulse;
    point.tangentImpulse = carried * tangentImpulse;
  }
}

/** For the next step to start from. */
function storeImpulses({ m_manifold: manifold }: Contact, index: number): void {
  const packed = constraints[index];
  for (let at = 0; at < packed.solvedCount; at++) {
    const point = at ? packed.second : packed.first;
    manifold.points[at].normalImpulse = point.normalImpulse;
    manifold.points[at].tangentImpulse = point.tangentImpulse;
  }
}

/** For `post-solve`. As in planck, a point that was left unsolved reports the impulses that it started with. */
function reportImpulses(contact: Contact, index: number): void {
  contact.makeScratch();
  const reported = contact.v_points;
  const packed = constraints[index];
  for (let at = 0; at < reported.length; at++) {
    const point = at ? packed.second : packed.first;
    reported[at].normalImpulse = at < packed.pointCount ? point.normalImpulse : 0;
    reported[at].tangentImpulse = at < packed.pointCount ? point.tangentImpulse : 0;
  }
}

function unpackVelocity({ c_velocity: velocity }: Body, index: number): void {
  const packed = bodies[index];
  velocity.v.x = packed.vx;
  velocity.v.y = packed.vy;
  velocity.w = packed.spin;
}

function unpackPosition({ c_position: position }: Body, index: number): void {
  const packed = bodies[index];
  position.c.x = packed.x;
  position.c.y = packed.y;
  position.a = packed.angle;
}

/** Returns false, having done nothing, for an island that planck must solve itself. */
export function solveVelocities(island: Island, step: TimeStep, settings: Settings): boolean {
  const contacts = island.m_contacts;
  if (island.m_joints.length || !contacts.length || !step.blockSolve || !step.warmStarting) return false;
  while (bodies.length < island.m_bodies.length) bodies.push(new SolverBody());
  while (constraints.length < contacts.length) constraints.push(new Constraint());
  const { velocityThreshold } = settings;
  island.m_bodies.forEach(packBody);
  for (let index = 0; index < contacts.length; index++) {
    packContact(contacts[index], constraints[index], step.dtRatio);
    prepare(constraints[index], contacts[index].m_restitution, velocityThreshold);
  }
  warmStart(constraints, contacts.length);
  for (let done = 0; done < step.velocityIterations; done++) correctVelocities(constraints, contacts.length);
  contacts.forEach(storeImpulses);
  if (island.m_world._listeners?.['post-solve']?.length) contacts.forEach(reportImpulses);
  island.m_bodies.forEach(unpackVelocity);
  return true;
}

/** Follows `solveVelocities` on the same island. Returns whether the overlaps are small enough for it to sleep. */
export function solvePositions(island: Island, step: TimeStep, settings: Settings): boolean {
  let isSolved = false;
  island.m_bodies.forEach(packPosition);
  for (let done = 0; done < step.positionIterations && !isSolved; done++)
    isSolved = correctPositions(constraints, island.m_contacts.length, settings) >= -3 * settings.linearSlop;
  island.m_bodies.forEach(unpackPosition);
  return isSolved;
}
