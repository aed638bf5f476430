// planck solves one joint at a time, so a link gives by about the force on it, over its mass, times the step squared.
// That force is foreseen from masses and speeds, or is what the joint bears now if that is more. In metres.
import { type Body, type Joint, MouseJoint, PrismaticJoint, RevoluteJoint, WeldJoint } from 'planck';
import { length, type Point, subtract } from '../../math/point.js';
import { dot } from '../character/surfaces.js';
import { DOWN, gripOn, type Push, rowFrom, sizeOf, stackedMassOf } from './pushes.js';
import type { RawWorld } from '../rewind/insides.js';

/** For a link's force times the step squared, over its mass and length. Here it gives by about 2%; chains burst from 0.5. */
const MOST_STRAIN = 0.08;
/** Stopping a body that runs to the end of its chain takes this many times the force of swinging it round. */
const JERK = 10;
/** What hangs between two supports pulls on them with several times its weight. */
const SPAN_TENSION = 4;

/** Where a branch is held, and how that moves. */
type Origin = { at: Point; velocity: Point };
const NOWHERE: Origin = { at: { x: NaN, y: NaN }, velocity: { x: NaN, y: NaN } };

/** A body in a tree that leads from what holds a group of joined bodies out to its ends. */
class Link {
  /** `NOWHERE` until it is in the tree. */
  origin = NOWHERE;
  parent?: Link;
  /** The joint to its parent or to the world. */
  joint?: Joint;
  /** Its first joint to something fixed or kinematic. */
  pin?: Joint;
  /** Newtons: the most that pointers can pull it with. */
  readonly grip: number;
  /** The way from the origin to its centre, along the joints. */
  reach = 0;
  /** Newtons that its children and whatever lies on it put on it, and newton metres from those that cannot turn. */
  force = 0;
  torque = 0;
  /** Newtons: the most that a child's joint bore in the last step. */
  borne = 0;
  /** The strain of bending, which adds up along a beam, of its worst branch. */
  bend = 0;
  /** The longest lever that a child's joint has on it. */
  length: number;

  constructor(
    readonly body: Body,
    readonly group: Link[],
  ) {
    this.grip = gripOn(body);
    this.length = sizeOf(body);
  }

  hang(origin: Origin, joint?: Joint, parent?: Link): this {
    this.origin = origin;
    this.joint = joint;
    this.parent = parent;
    const from = parent?.body.getWorldCenter() ?? origin.at;
    this.reach = (parent?.reach ?? 0) + between(from, this.body.getWorldCenter());
    return this;
  }
}

/** The links of all groups so far. */
type Links = Map<Body, Link>;

/** As `distance`, which sees points of so many kinds that V8 cannot make it fast. */
const between = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

/** The dynamic bodies that are joined to this one, and so on. Pointers' joints do not count. */
function groupOf(first: Body, links: Links): Link[] {
  const group: Link[] = [];
  const add = (body: Body): void => void links.set(body, (group[group.length] = new Link(body, group)));
  add(first);
  for (const link of group) {
    for (let edge = link.body.getJointList(); edge; edge = edge.next) {
      const { joint, other } = edge;
      if (!joint || !other || joint instanceof MouseJoint) continue;
      if (!other.isDynamic()) link.pin ??= joint;
      else if (!links.has(other)) add(other);
    }
  }
  return group;
}

function resistsTurning(joint: Joint | undefined): boolean {
  if (joint instanceof RevoluteJoint) return joint.isLimitEnabled() || joint.isMotorEnabled();
  return joint instanceof WeldJoint || joint instanceof PrismaticJoint;
}

/** The members that are joined to something fixed or kinematic. */
function pinnedIn(group: Link[]): Link[] {
  const pinned: Link[] = [];
  for (const link of group) {
    const { body, pin } = link;
    if (!pin) continue;
    const isA = pin.getBodyA() === body;
    const at = isA ? pin.getAnchorB() : pin.getAnchorA();
    const support = isA ? pin.getBodyB() : pin.getBodyA();
    pinned.push(link.hang({ at, velocity: support.getLinearVelocityFromWorldPoint(at) }, pin));
  }
  return pinned;
}

const asRoot = (link: Link): Link =>
  link.hang({ at: link.body.getWorldCenter(), velocity: link.body.getLinearVelocity() });
const standsOnGround = ({ body }: Link): boolean => rowFrom(body, DOWN).some((member) => !member.isDynamic());

/** The whole group, parents first, from the members that hold it up. */
function treeFrom(roots: Link[], links: Links): Link[] {
  const tree = [...roots];
  for (const link of tree) {
    for (let edge = link.body.getJointList(); edge; edge = edge.next) {
      const { joint, other } = edge;
      const child = joint !== link.joint && other ? links.get(other) : undefined;
      if (joint && child?.origin === NOWHERE && !(joint instanceof MouseJoint))
        tree.push(child.hang(link.origin, joint, link));
    }
  }
  return tree;
}

/** m/s² that it takes to keep a link's body within its reach. */
function swingOf({ body, origin, reach }: Link): number {
  const vx = body.getLinearVelocity().x - origin.velocity.x;
  const vy = body.getLinearVelocity().y - origin.velocity.y;
  const armX = body.getWorldCenter().x - origin.at.x;
  const armY = body.getWorldCenter().y - origin.at.y;
  const outwards = vx * armX + vy * armY;
  const jerk = outwards && (JERK * outwards * outwards) / (armX * armX + armY * armY);
  return (vx * vx + vy * vy + jerk) / Math.max(reach, sizeOf(body));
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
function strainOf(group: Link[], links: Links, pushesOn: Map<Body, Push[]>, gravity: number): number {
  const pinned = pinnedIn(group);
  const supports = pinned.length ? pinned : group.filter(standsOnGround).map(asRoot);
  // A group that falls freely has no weight to bear, and its parts swing about the heaviest.
  const weight = supports.length || group.some((link) => link.grip) ? gravity : 0;
  const heaviest = (): Link => group.reduce((a, b) => (b.body.getMass() > a.body.getMass() ? b : a));
  const tree = treeFrom(supports.length ? supports : [asRoot(heaviest())], links);
  const tension = pinned.length > 1 ? SPAN_TENSION : 1;
  let strain = 0;
  for (let link = tree.pop(); link; link = tree.pop()) {
    const { body, parent, joint } = link;
    const mass = body.getMass();
    // A group that nothing holds is only knocked aside.
    const pushes = supports.length && pushesOn.size ? pushesOn.get(body) : undefined;
    const outside = pushes?.filter((push) => links.get(push.body)?.group !== group);
    if (outside && joint) link.force += burdenOn(link, outside, gravity);
    const inertia =
      link.torque && body.getInertia() - mass * dot(body.getLocalCenter(), body.getLocalCenter());
    const bend = link.bend + (inertia > 0 ? link.torque / inertia : 0);
    const load = Math.max(tension * link.force, link.borne);
    strain = Math.max(strain, load / (mass * link.length), bend);
    if (!parent || !joint) continue;
    // A pointer that drags a loose group by one part has the rest to pull along.
    const pull = link.grip + (pinned.length ? 0 : (mass * parent.grip) / parent.body.getMass());
    const force = link.force + mass * (weight * Math.abs(body.getGravityScale()) + swingOf(link)) + pull;
    const parentCenter = parent.body.getWorldCenter();
    const anchorA = joint.getAnchorA();
    const anchorB = joint.getAnchorB();
    const lever = between(parentCenter, joint.getBodyA() === body ? anchorB : anchorA);
    parent.force += force;
    parent.borne = Math.max(parent.borne, reactionOf(joint));
    parent.length = Math.max(parent.length, 2 * lever, between(anchorA, anchorB));
    if (!resistsTurning(joint)) continue;
    parent.torque += link.torque + force * between(parentCenter, body.getWorldCenter());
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
  const links: Links = new Map();
  let strain = 0;
  for (const body of [...awake, ...pushesOn.keys()]) {
    if (!body.getJointList() || links.has(body)) continue;
    const group = groupOf(body, links);
    // planck solves a single body's joint exactly.
    if (group.length > 1) strain = Math.max(strain, strainOf(group, links, pushesOn, gravity));
  }
  return Math.sqrt(strain / MOST_STRAIN);
}
