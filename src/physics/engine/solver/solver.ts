// Moves one island through a step. The method is Box2D's, and every sum is in planck's own order, so that the results
// are the same to the last bit. The rest of the engine knows only this file's exports.
import { Settings, type TimeStep } from 'planck';
import type { Point } from '../../../math/point.js';
import type { Island } from '../island.js';
import type { EngineBody, EngineContact, EngineJoint } from '../parts.js';
import { correctPositions } from './positions.js';
import { prepare } from './prepare.js';
import { Constraint, SolverBody } from './records.js';
import { correctVelocities, warmStart } from './velocities.js';

/** Scratch space, in the island's order. Nothing in it lasts from one island to the next. */
const bodies: SolverBody[] = [];
const constraints: Constraint[] = [];
const reported = { normalImpulses: [NaN, NaN], tangentImpulses: [NaN, NaN] };

const IMPACT_POSITION_ITERATIONS = 20;

function packBody(body: EngineBody, index: number): void {
  const packed = bodies[index];
  const sweep = body.m_sweep;
  body.slot = index;
  packed.vx = body.m_linearVelocity.x;
  packed.vy = body.m_linearVelocity.y;
  packed.spin = body.m_angularVelocity;
  packed.x = sweep.c.x;
  packed.y = sweep.c.y;
  packed.angle = sweep.a;
  packed.localCenterX = sweep.localCenter.x;
  packed.localCenterY = sweep.localCenter.y;
  packed.cachedAngle = NaN;
}

function packMasses({ bodyA, bodyB }: EngineContact, packed: Constraint): void {
  packed.invMassA = bodyA.m_invMass;
  packed.invInertiaA = bodyA.m_invI;
  packed.invMassB = bodyB.m_invMass;
  packed.invInertiaB = bodyB.m_invI;
}

/** `carried` is the share of the last step's impulses to start from. */
function packContact(contact: EngineContact, packed: Constraint, carried: number): void {
  const manifold = contact.m_manifold;
  packed.a = bodies[contact.bodyA.slot];
  packed.b = bodies[contact.bodyB.slot];
  packMasses(contact, packed);
  packed.friction = contact.m_friction;
  packed.tangentSpeed = contact.m_tangentSpeed;
  packed.pointCount = manifold.pointCount;
  packed.manifoldType = manifold.type;
  packed.radiusA = contact.a.radius;
  packed.radiusB = contact.b.radius;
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

function packBodies(island: Island): void {
  while (bodies.length < island.bodies.length) bodies.push(new SolverBody());
  while (constraints.length < island.contacts.length) constraints.push(new Constraint());
  island.bodies.forEach(packBody);
}

/** Makes where the solver has it the start of the body's sweep. */
function startSweep({ m_sweep: sweep }: EngineBody, packed: SolverBody): void {
  sweep.c0.x = packed.x;
  sweep.c0.y = packed.y;
  sweep.a0 = packed.angle;
}

function accelerate(body: EngineBody, packed: SolverBody, gravity: Point, dt: number): void {
  const fall = dt * body.getGravityScale();
  const push = dt * body.m_invMass;
  const kept = 1 / (1 + dt * body.getLinearDamping());
  packed.vx = kept * (packed.vx + fall * gravity.x + push * body.m_force.x);
  packed.vy = kept * (packed.vy + fall * gravity.y + push * body.m_force.y);
  packed.spin = (packed.spin + dt * body.m_invI * body.m_torque) * (1 / (1 + dt * body.getAngularDamping()));
}

/** Caps each body's speeds, and moves it by them. */
function advance(count: number, dt: number): void {
  const { maxTranslation, maxRotation } = Settings;
  for (let index = 0; index < count; index++) {
    const body = bodies[index];
    const squared = dt * body.vx * (dt * body.vx) + dt * body.vy * (dt * body.vy);
    if (squared > maxTranslation * maxTranslation) {
      body.vx *= maxTranslation / Math.sqrt(squared);
      body.vy *= maxTranslation / Math.sqrt(squared);
    }
    const turn = dt * body.spin;
    if (turn * turn > maxRotation * maxRotation) body.spin *= maxRotation / Math.abs(turn);
    body.x += dt * body.vx;
    body.y += dt * body.vy;
    body.angle += dt * body.spin;
  }
}

/** For the next step to start from. */
function storeImpulses({ m_manifold: manifold }: EngineContact, index: number): void {
  const packed = constraints[index];
  for (let at = 0; at < packed.solvedCount; at++) {
    const point = at ? packed.second : packed.first;
    manifold.points[at].normalImpulse = point.normalImpulse;
    manifold.points[at].tangentImpulse = point.tangentImpulse;
  }
}

function unpackBody(body: EngineBody, index: number): void {
  const packed = bodies[index];
  body.m_sweep.c.x = packed.x;
  body.m_sweep.c.y = packed.y;
  body.m_sweep.a = packed.angle;
  body.m_linearVelocity.x = packed.vx;
  body.m_linearVelocity.y = packed.vy;
  body.m_angularVelocity = packed.spin;
  body.synchronizeTransform();
}

/** planck's joints work on notes that each body carries. */
function lendToJoints(body: EngineBody): void {
  const { c_position: position, c_velocity: velocity } = body;
  const packed = bodies[body.slot];
  position.c.x = packed.x;
  position.c.y = packed.y;
  position.a = packed.angle;
  velocity.v.x = packed.vx;
  velocity.v.y = packed.vy;
  velocity.w = packed.spin;
}

function takeFromJoints(body: EngineBody): void {
  const { c_position: position, c_velocity: velocity } = body;
  const packed = bodies[body.slot];
  packed.x = position.c.x;
  packed.y = position.c.y;
  packed.angle = position.a;
  packed.vx = velocity.v.x;
  packed.vy = velocity.v.y;
  packed.spin = velocity.w;
}

function solveVelocities({ contacts, joints }: Island, jointed: EngineBody[], step: TimeStep): void {
  const count = contacts.length;
  warmStart(constraints, count);
  jointed.forEach(lendToJoints);
  for (const joint of joints) joint.initVelocityConstraints(step);
  for (let done = 0; done < step.velocityIterations; done++) {
    for (const joint of joints) joint.solveVelocityConstraints(step);
    if (!count) continue;
    jointed.forEach(takeFromJoints);
    correctVelocities(constraints, count);
    jointed.forEach(lendToJoints);
  }
  jointed.forEach(takeFromJoints);
}

function correctJoints(joints: EngineJoint[], jointed: EngineBody[], step: TimeStep): boolean {
  let areSolved = true;
  jointed.forEach(lendToJoints);
  for (const joint of joints) if (!joint.solvePositionConstraints(step)) areSolved = false;
  jointed.forEach(takeFromJoints);
  return areSolved;
}

const NO_BODIES: EngineBody[] = [];

/** Returns whether the overlaps and the joints' errors are small enough for it to sleep. */
export function solveIsland(island: Island, step: TimeStep, gravity: Point): boolean {
  const { contacts, joints } = island;
  packBodies(island);
  for (const body of island.bodies) {
    startSweep(body, bodies[body.slot]);
    if (body.isDynamic()) accelerate(body, bodies[body.slot], gravity, step.dt);
  }
  for (let index = 0; index < contacts.length; index++) {
    packContact(contacts[index], constraints[index], step.dtRatio);
    prepare(constraints[index], contacts[index].m_restitution, Settings.velocityThreshold);
  }
  const jointed = joints.length ? island.bodies.filter((body) => body.m_jointList) : NO_BODIES;
  if (contacts.length || joints.length) solveVelocities(island, jointed, step);
  contacts.forEach(storeImpulses);
  advance(island.bodies.length, step.dt);
  let isSolved = false;
  for (let done = 0; done < step.positionIterations && !isSolved; done++) {
    isSolved = correctPositions(constraints, contacts.length, Settings.baumgarte) >= -3 * Settings.linearSlop;
    if (joints.length && !correctJoints(joints, jointed, step)) isSolved = false;
  }
  island.bodies.forEach(unpackBody);
  return isSolved;
}

/** Parts the island's first two bodies, which have just met, and runs the `dt` that is left of the step. It has no joints. */
export function solveImpact(island: Island, dt: number, velocityIterations: number): void {
  const { contacts } = island;
  packBodies(island);
  contacts.forEach((contact, index) => {
    const packed = constraints[index];
    packContact(contact, packed, 0);
    // The others hold still while those two are parted.
    if (contact.bodyA.slot > 1) packed.invMassA = packed.invInertiaA = 0;
    if (contact.bodyB.slot > 1) packed.invMassB = packed.invInertiaB = 0;
  });
  for (let done = 0; done < IMPACT_POSITION_ITERATIONS; done++)
    if (correctPositions(constraints, contacts.length, Settings.toiBaugarte) >= -1.5 * Settings.linearSlop)
      break;
  startSweep(island.bodies[0], bodies[0]);
  startSweep(island.bodies[1], bodies[1]);
  contacts.forEach((contact, index) => {
    packMasses(contact, constraints[index]);
    prepare(constraints[index], contact.m_restitution, Settings.velocityThreshold);
  });
  for (let done = 0; done < velocityIterations; done++) correctVelocities(constraints, contacts.length);
  advance(island.bodies.length, dt);
  island.bodies.forEach(unpackBody);
}

/**
 * For `post-solve`: those of the contact at this index in the island just solved, which hold until the next call.
 * As in planck, a point that was left unsolved reports the impulses that it started with.
 */
export function impulsesAt(index: number): typeof reported {
  const packed = constraints[index];
  for (let at = 0; at < 2; at++) {
    const point = at ? packed.second : packed.first;
    reported.normalImpulses[at] = at < packed.pointCount ? point.normalImpulse : 0;
    reported.tangentImpulses[at] = at < packed.pointCount ? point.tangentImpulse : 0;
  }
  return reported;
}
