// planck solves one joint at a time, so a link gives by about the force on it, over its mass, times the step squared.
// That force is foreseen from masses and speeds, or is what the joint bears now if that is more. In metres.
import { type Body, type Joint, MouseJoint, PrismaticJoint, RevoluteJoint, WeldJoint } from 'planck';
import { distance, length, type Point, subtract } from '../../math/point.js';
import { dot } from '../character/surfaces.js';
import { DOWN, gripOn, type Push, rowFrom, sizeOf, stackedMassOf } from './pushes.js';
import type { RawWorld } from '../rewind/insides.js';

/** For a link's force times the step squared, over its mass and length. Here it gives by about 2%; chains burst from 0.5. */
const MOST_STRAIN = 0.08;
/** Stopping a body that runs to the end of its chain takes this many times the force of swinging it round. */
const JERK = 10;
/** What hangs between two supports pulls on them with several times its weight. */
const SPAN_TENSION = 4;

/** A body in a tree that leads from what holds a group of joined bodies out to its ends. */
type Link = {
  body: Body;
  parent?: Link;
  /** The joint to its parent or to the world. */
  joint?: Joint;
  /** Where its branch is held, and how that moves. */
  origin: { at: Point; velocity: Point };
  /** The way from there to its centre, along the joints. */
  reach: number;
  /** Newtons that its children and whatever lies on it put on it, and newton metres from those that cannot turn. */
  force: number;
  torque: number;
  /** Newtons: the most that a child's joint bore in the last step. */
  borne: number;
  /** The strain of bending, which adds up along a beam, of its worst branch. */
  bend: number;
  /** The longest lever that a child's joint has on it. */
  length: number;
};

/** The joints of a body, less those of pointers, each with the body at its other end. */
function jointsOf(body: Body): [Joint, Body][] {
  const joints: [Joint, Body][] = [];
  for (let edge = body.getJointList(); edge; edge = edge.next)
    if (edge.joint && edge.other && !(edge.joint instanceof MouseJoint))
      joints.push([edge.joint, edge.other]);
  return joints;
}

function groupOf(first: Body): Set<Body> {
  const group = new Set([first]);
  for (const body of group) for (const [, other] of jointsOf(body)) if (other.isDynamic()) group.add(other);
  return group;
}

function resistsTurning(joint: Joint | undefined): boolean {
  if (joint instanceof RevoluteJoint) return joint.isLimitEnabled() || joint.isMotorEnabled();
  return joint instanceof WeldJoint || joint instanceof PrismaticJoint;
}

const anchorOn = (body: Body, joint: Joint): Point =>
  joint.getBodyA() === body ? joint.getAnchorA() : joint.getAnchorB();
const spanOf = (joint: Joint): number => distance(joint.getAnchorA(), joint.getAnchorB());

function linkOf(body: Body, origin: Link['origin'], parent?: Link, joint?: Joint): Link {
  const from = parent?.body.getWorldCenter() ?? origin.at;
  const reach = (parent?.reach ?? 0) + distance(from, body.getWorldCenter());
  return { body, parent, joint, origin, reach, force: 0, borne: 0, torque: 0, bend: 0, length: sizeOf(body) };
}

/** The members that are joined to something fixed or kinematic. */
function pinnedIn(group: Set<Body>): Link[] {
  return [...group].flatMap((body) => {
    const [joint, support] = jointsOf(body).find(([, other]) => !other.isDynamic()) ?? [];
    if (!joint || !support) return [];
    const at = anchorOn(support, joint);
    return linkOf(body, { at, velocity: support.getLinearVelocityFromWorldPoint(at) }, undefined, joint);
  });
}

const rootAt = (body: Body): Link =>
  linkOf(body, { at: body.getWorldCenter(), velocity: body.getLinearVelocity() });
const standsOnGround = (body: Body): boolean => rowFrom(body, DOWN).some((member) => !member.isDynamic());

/** The whole group, parents first, from the members that hold it up. */
function treeFrom(roots: Link[]): Link[] {
  const links = new Map(roots.map((link) => [link.body, link]));
  for (const link of links.values())
    for (const [joint, other] of jointsOf(link.body))
      if (other.isDynamic() && !links.has(other)) links.set(other, linkOf(other, link.origin, link, joint));
  return [...links.values()];
}

/** m/s² that it takes to keep a body with this velocity within a link's reach. */
function swingOf({ body, origin, reach }: Link, velocity: Point): number {
  const relative = subtract(velocity, origin.velocity);
  const arm = subtract(body.getWorldCenter(), origin.at);
  const outwards = dot(relative, arm);
  const jerk = outwards && (JERK * outwards * outwards) / dot(arm, arm);
  return (dot(relative, relative) + jerk) / Math.max(reach, sizeOf(body));
}

/** Newtons from the bodies that lie on a link or run into it. */
function burdenOn(link: Link, pushes: readonly Push[], gravity: number): number {
  let force = 0;
  for (const { body, direction } of pushes) {
    const speed = Math.max(dot(subtract(body.getLinearVelocity(), link.origin.velocity), direction), 0);
    force += gripOn(body) + (JERK * body.getMass() * speed * speed) / Math.max(link.reach, link.length);
    if (gravity && direction.y > 0) force += stackedMassOf(body) * gravity * direction.y;
  }
  return force;
}

/** Newtons that a joint bore in the last step, which planck keeps in order to start the next with. */
function reactionOf(joint: Joint): number {
  // planck throws if a rope or a spring is asked before its first step.
  if ('m_impulse' in joint && joint.m_impulse === 0) return 0;
  const { s_step: last } = joint.getBodyA().getWorld() as unknown as RawWorld;
  const { x, y } = joint.getReactionForce(last.inv_dt);
  return length(x, y);
}

/** Per second squared, for the link that gives most. */
function strainOf(group: Set<Body>, pushesOn: Map<Body, Push[]>, gravity: number): number {
  const members = [...group];
  const pinned = pinnedIn(group);
  const supports = pinned.length ? pinned : members.filter(standsOnGround).map(rootAt);
  const isHeld = members.some(gripOn);
  // A group that falls freely has no weight to bear, and its parts swing about the heaviest.
  const weight = supports.length || isHeld ? gravity : 0;
  const heaviest = members.reduce((a, b) => (b.getMass() > a.getMass() ? b : a));
  const links = treeFrom(supports.length ? supports : [rootAt(heaviest)]);
  const tension = pinned.length > 1 ? SPAN_TENSION : 1;
  let strain = 0;
  for (const link of links.reverse()) {
    const { body, parent, joint } = link;
    const [mass, center] = [body.getMass(), body.getWorldCenter()];
    const inertia = body.getInertia() - mass * dot(body.getLocalCenter(), body.getLocalCenter());
    // A group that nothing holds is only knocked aside.
    const pushes = supports.length ? pushesOn.get(body)?.filter((push) => !group.has(push.body)) : undefined;
    if (pushes && joint) link.force += burdenOn(link, pushes, gravity);
    const bend = link.bend + (inertia > 0 ? link.torque / inertia : 0);
    const load = Math.max(tension * link.force, link.borne);
    strain = Math.max(strain, load / (mass * link.length), bend);
    if (!parent || !joint) continue;
    // A pointer that drags a loose group by one part has the rest to pull along.
    const pull = gripOn(body) + (pinned.length ? 0 : (mass * gripOn(parent.body)) / parent.body.getMass());
    const acceleration = weight * Math.abs(body.getGravityScale()) + swingOf(link, body.getLinearVelocity());
    const force = link.force + mass * acceleration + pull;
    const parentCenter = parent.body.getWorldCenter();
    parent.force += force;
    parent.borne = Math.max(parent.borne, reactionOf(joint));
    parent.length = Math.max(
      parent.length,
      2 * distance(parentCenter, anchorOn(parent.body, joint)),
      spanOf(joint),
    );
    if (!resistsTurning(joint)) continue;
    parent.torque += link.torque + force * distance(parentCenter, center);
    parent.bend = Math.max(parent.bend, bend);
  }
  return strain;
}

/** Steps a second that keep joints from stretching and bending, where bodies are awake or about to be woken. */
export function jointRateOf(awake: readonly Body[], pushes: readonly Push[], gravity: number): number {
  const pushesOn = new Map<Body, Push[]>();
  for (const push of pushes) {
    if (!pushesOn.get(push.other)?.push(push)) pushesOn.set(push.other, [push]);
  }
  const seen = new Set<Body>();
  let strain = 0;
  for (const body of [...awake, ...pushesOn.keys()]) {
    if (!body.getJointList() || seen.has(body)) continue;
    const group = groupOf(body);
    for (const member of group) seen.add(member);
    // planck solves a single body's joint exactly.
    if (group.size > 1) strain = Math.max(strain, strainOf(group, pushesOn, gravity));
  }
  return Math.sqrt(strain / MOST_STRAIN);
}
