// Moves one island through a step. The method is Box2D's, and every sum is in planck's own order, so that the results
// are the same to the last bit. The rest of the engine knows only this file's exports.
import { Settings, type TimeStep } from 'planck';
import type { Point } from '../../../math/point.js';
import type { Island } from '../island.js';
import { POINT } from '../manifold.js';
import type { EngineBody, EngineContact } from '../parts.js';
import { TOLERANCES } from '../tolerances.js';
import { correctPositions } from './positions.js';
import { prepare } from './prepare.js';
import { Constraint } from './records.js';
import { correctVelocities, warmStart } from './velocities.js';

/** Scratch space, in the island's order. Nothing in it lasts from one island to the next. */
const constraints: Constraint[] = [];
const reported = { normalImpulses: [NaN, NaN], tangentImpulses: [NaN, NaN] };

const IMPACT_POSITION_ITERATIONS = 20;

function packBody(body: EngineBody): void {
  const { packed, m_sweep: sweep } = body;
  packed.vx = body.m_linearVelocity.x;
  packed.vy = body.m_linearVelocity.y;
  packed.spin = body.m_angularVelocity;
  packed.invMass = body.m_invMass;
  packed.invInertia = body.m_invI;
  packed.x = sweep.c.x;
  packed.y = sweep.c.y;
  packed.angle = sweep.a;
  packed.localCenterX = sweep.localCenter.x;
  packed.localCenterY = sweep.localCenter.y;
}

/** `carried` is the share of the last step's impulses to start from. */
function packContact(contact: EngineContact, packed: Constraint, carried: number): void {
  const { manifold, pointCount } = contact;
  packed.a = contact.bodyA.packed;
  packed.b = contact.bodyB.packed;
  packed.manifold = manifold;
  packed.friction = contact.m_friction;
  packed.tangentSpeed = contact.m_tangentSpeed;
  packed.pointCount = pointCount;
  packed.manifoldType = manifold[0] | 0;
  packed.radiusA = contact.a.radius;
  packed.radiusB = contact.b.radius;
  for (let index = 0, at = POINT; index < pointCount; index++, at += POINT) {
    const point = index ? packed.second : packed.first;
    point.normalImpulse = carried * manifold[at + 2];
    point.tangentImpulse = carried * manifold[at + 3];
  }
}

function makeRoom(count: number): void {
  while (constraints.length < count) constraints.push(new Constraint());
}

/** Makes where the solver has it the start of the body's sweep. */
function startSweep({ m_sweep: sweep, packed, startRotation }: EngineBody): void {
  sweep.c0.x = packed.x;
  sweep.c0.y = packed.y;
  sweep.a0 = packed.angle;
  startRotation.copy(packed.rotation);
}

function accelerate(body: EngineBody, gravity: Point, { dt }: TimeStep): void {
  const { packed } = body;
  const fall = dt * body.getGravityScale();
  const push = dt * body.m_invMass;
  const kept = 1 / (1 + dt * body.getLinearDamping());
  packed.vx = kept * (packed.vx + fall * gravity.x + push * body.m_force.x);
  packed.vy = kept * (packed.vy + fall * gravity.y + push * body.m_force.y);
  packed.spin = (packed.spin + dt * body.m_invI * body.m_torque) * (1 / (1 + dt * body.getAngularDamping()));
}

/** Caps each body's speeds, and moves it by them. */
function advance(bodies: EngineBody[], dt: number): void {
  const { maxTranslation, maxRotation } = Settings;
  for (const { packed: body } of bodies) {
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
function storeImpulses({ manifold }: EngineContact, index: number): void {
  const packed = constraints[index];
  for (let at = 0; at < packed.solvedCount; at++) {
    const point = at ? packed.second : packed.first;
    manifold[POINT * (at + 1) + 2] = point.normalImpulse;
    manifold[POINT * (at + 1) + 3] = point.tangentImpulse;
  }
}

function unpackBody(body: EngineBody): void {
  const { packed } = body;
  body.m_sweep.c.x = packed.x;
  body.m_sweep.c.y = packed.y;
  body.m_sweep.a = packed.angle;
  body.m_linearVelocity.x = packed.vx;
  body.m_linearVelocity.y = packed.vy;
  body.m_angularVelocity = packed.spin;
  body.synchronizeTransform();
}

function solveVelocities({ contacts, joints }: Island, step: TimeStep): void {
  const count = contacts.length;
  warmStart(constraints, count);
  for (const joint of joints) joint.prepare(step);
  for (let done = 0; done < step.velocityIterations; done++) {
    for (let at = 0; at < joints.length; at++) joints[at].correctVelocity(step);
    if (count) correctVelocities(constraints, count);
  }
  contacts.forEach(storeImpulses);
}

function solvePositions({ contacts, joints }: Island, step: TimeStep): boolean {
  let isSolved = false;
  for (let done = 0; done < step.positionIterations && !isSolved; done++) {
    isSolved =
      correctPositions(constraints, contacts.length, TOLERANCES.baumgarte) >= -3 * TOLERANCES.linearSlop;
    for (let at = 0; at < joints.length; at++) if (!joints[at].correctPosition()) isSolved = false;
  }
  return isSolved;
}

/** Returns whether the overlaps and the joints' errors are small enough for it to sleep. */
export function solveIsland(island: Island, step: TimeStep, gravity: Point): boolean {
  const { bodies, contacts, joints } = island;
  for (const body of bodies) {
    packBody(body);
    startSweep(body);
    if (body.isDynamic()) accelerate(body, gravity, step);
  }
  makeRoom(contacts.length);
  const { velocityThreshold } = Settings;
  // Two loops, since in a short one the processor fetches several contacts at once.
  for (let index = 0; index < contacts.length; index++)
    packContact(contacts[index], constraints[index], step.dtRatio);
  for (let index = 0; index < contacts.length; index++)
    prepare(constraints[index], contacts[index].m_restitution, velocityThreshold);
  if (contacts.length || joints.length) solveVelocities(island, step);
  advance(bodies, step.dt);
  const isSolved = solvePositions(island, step);
  for (const body of bodies) {
    unpackBody(body);
    // Here, while the body is still in the processor's cache.
    if (body.moves) body.synchronizeFixtures();
  }
  return isSolved;
}

/** Parts the island's first two bodies, which have just met, and runs the `dt` that is left of the step. It has no joints. */
export function solveImpact(island: Island, dt: number, velocityIterations: number): void {
  const { bodies, contacts } = island;
  const [first, second, ...others] = bodies;
  bodies.forEach(packBody);
  makeRoom(contacts.length);
  contacts.forEach((contact, index) => packContact(contact, constraints[index], 0));
  // The others hold still while those two are parted.
  for (const { packed } of others) packed.invMass = packed.invInertia = 0;
  for (let done = 0; done < IMPACT_POSITION_ITERATIONS; done++)
    if (
      correctPositions(constraints, contacts.length, TOLERANCES.toiBaugarte) >=
      -1.5 * TOLERANCES.linearSlop
    )
      break;
  startSweep(first);
  startSweep(second);
  others.forEach(packBody);
  contacts.forEach((contact, index) =>
    prepare(constraints[index], contact.m_restitution, Settings.velocityThreshold),
  );
  for (let done = 0; done < velocityIterations; done++) correctVelocities(constraints, contacts.length);
  advance(bodies, dt);
  bodies.forEach(unpackBody);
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
