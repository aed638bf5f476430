import {
  type AABBValue,
  type Body,
  type BodyDef,
  type Contact,
  type Joint,
  Settings,
  type TimeStep,
  Vec2,
  World,
  type WorldAABBQueryCallback,
  type WorldRayCastCallback,
} from 'planck';
import type { Point } from '../../math/point.js';
import { BroadPhase, compareProxies, mayCollide, sortProxies } from './broad-phase.js';
import { ContinuousCollision } from './continuous.js';
import { withEdge, withoutEdge } from './edges.js';
import { Island } from './island.js';
import { jointKeys } from './keys.js';
import { TOLERANCES } from './tolerances.js';
import { updateContact } from './update-contact.js';
import {
  Changed,
  type ContactEdge,
  EngineBody,
  EngineContact,
  type EngineJoint,
  type JointEdge,
  type Proxy,
} from './parts.js';
import { byOrder, Roster } from './roster.js';
import { solverOf } from './solver/joints/solver-of.js';
import { impulsesAt, solveIsland } from './solver/solver.js';

const keyOfContact = (edge: ContactEdge): number => edge.contact.key;
const keyOfJoint = (edge: JointEdge): number => edge.joint.key;
const isActive = ({ bodyA, bodyB }: EngineContact): boolean => bodyA.m_awakeFlag || bodyB.m_awakeFlag;

/**
 * A planck world whose step visits only the awake bodies and their contacts. It gives planck's results bit for bit,
 * but for the order of new contacts, which here is sorted. It always warm starts, and has only the joints that scenes use.
 */
export class EngineWorld extends World {
  declare s_step: TimeStep;
  declare m_locked: boolean;
  /** Whether the next step begins with a search for new contacts. */
  declare m_newFixture: boolean;
  declare _listeners?: Record<string, unknown[] | undefined>;
  declare _addBody: (body: Body) => void;

  readonly pairs = new BroadPhase();
  /** Each by its key. The order of these maps, and of planck's own lists, means nothing. */
  readonly bodies = new Map<number, EngineBody>();
  readonly joints = new Map<number, EngineJoint>();
  readonly contacts = new Map<number, EngineContact>();
  lastContactKey = 0;
  /** Stands in for when a body was made, wherever planck goes by that. It is 0 or more, and differs for each key. */
  orderOf = (key: number): number => key;
  /** Each set gains any body that changes while it is not awake, or falls asleep. Scenery is left out. */
  readonly watchers: Set<EngineBody>[] = [];
  onRemoveContact?: (contact: EngineContact) => void;
  readonly #awake = new Roster<EngineBody>((body) => body.m_awakeFlag && !body.m_destroyed);
  readonly #active = new Roster<EngineContact>(
    (one) => !one.isDestroyed && (isActive(one) || one.m_filterFlag),
  );
  readonly #island = new Island();
  readonly #continuous = new ContinuousCollision(this, this.#active, this.#island);
  readonly #solved: EngineBody[] = [];
  /** For what is made without a key. */
  #lastKey = 0;

  /** In order. Static bodies are never among them. */
  get awakeBodies(): readonly EngineBody[] {
    return this.#awake.current();
  }

  override createBody(def: (BodyDef & { key?: number }) | Point = {}): EngineBody {
    const { key = ++this.#lastKey, ...rest } = 'x' in def ? { position: def, key: undefined } : def;
    if (this.m_locked || this.bodies.has(key)) throw new Error(`cannot make a body with the key ${key} now`);
    const body = new EngineBody(this, rest, key, key < 0 ? key : this.orderOf(key));
    this.bodies.set(key, body);
    this._addBody(body);
    if (body.m_awakeFlag) this.#awake.add(body);
    this.noteChange(body, Changed.all);
    return body;
  }

  override destroyBody(body: Body): boolean {
    if (!super.destroyBody(body)) return false;
    this.bodies.delete((body as EngineBody).key);
    this.#awake.expire();
    for (const watcher of this.watchers) watcher.delete(body as EngineBody);
    return true;
  }

  override createJoint<T extends Joint>(made: T): T {
    const joint = made as T & EngineJoint;
    joint.solver = solverOf(made, joint.m_bodyA.packed, joint.m_bodyB.packed);
    joint.key = jointKeys.get(made) ?? ++this.#lastKey;
    super.createJoint(joint);
    this.joints.set(joint.key, joint);
    const { m_bodyA: a, m_bodyB: b, m_edgeA: edgeA, m_edgeB: edgeB } = joint;
    a.m_jointList = withEdge(withoutEdge(a.m_jointList, edgeA), edgeA, keyOfJoint);
    b.m_jointList = withEdge(withoutEdge(b.m_jointList, edgeB), edgeB, keyOfJoint);
    this.noteChange(b, Changed.motion);
    return made;
  }

  override destroyJoint(joint: Joint): void {
    this.joints.delete((joint as EngineJoint).key);
    super.destroyJoint(joint);
  }

  /** Newest first. It visits every contact, so it is not for use in each tick. */
  override getContactList(): Contact | null {
    let newest: EngineContact | null = null;
    for (const contact of [...this.contacts.values()].sort(byOrder))
      [contact.m_next, newest] = [newest, contact];
    return newest;
  }

  override getContactCount(): number {
    return this.contacts.size;
  }

  /** In the bodies' order. */
  override queryAABB({ lowerBound: low, upperBound: high }: AABBValue, visit: WorldAABBQueryCallback): void {
    const found = this.pairs.within({ left: low.x, top: low.y, right: high.x, bottom: high.y });
    for (const { fixture } of sortProxies(found)) if (visit(fixture) === false) return;
  }

  /** Nearest first, and then in the bodies' order. */
  override rayCast(p1: Point, p2: Point, visit: WorldRayCastCallback): void {
    const ray = { p1, p2, maxFraction: 1 };
    const hit = { normal: new Vec2(), fraction: NaN };
    const hits: (typeof hit & { proxy: Proxy })[] = [];
    for (const proxy of this.pairs.along(p1, p2))
      if (proxy.fixture.rayCast(hit, ray, proxy.childIndex))
        hits.push({ proxy, normal: Vec2.clone(hit.normal), fraction: hit.fraction });
    hits.sort((a, b) => a.fraction - b.fraction || compareProxies(a.proxy, b.proxy));
    let limit = 1;
    for (const { proxy, normal, fraction } of hits) {
      if (fraction > limit) return;
      const answer = visit(proxy.fixture, Vec2.combine(1 - fraction, p1, fraction, p2), normal, fraction);
      if (answer === 0) return;
      if (answer > 0) limit = answer;
    }
  }

  override clearForces(): void {
    for (const body of this.awakeBodies) body.m_force.x = body.m_force.y = body.m_torque = 0;
  }

  override step(dt: number, velocityIterations = 8, positionIterations = 3): void {
    const step = this.s_step;
    this.publish('pre-step', dt);
    if (this.m_newFixture) this.findNewContacts();
    this.m_newFixture = false;
    this.m_locked = true;
    step.reset(dt);
    step.velocityIterations = velocityIterations;
    step.positionIterations = positionIterations;
    step.warmStarting = true;
    this.#active.walk(this.#collide);
    if (dt > 0) {
      this.#awake.walk(this.#solveFrom);
      for (let body = this.#solved.pop(); body; body = this.#solved.pop()) body.m_islandFlag = false;
      this.findNewContacts();
      if (this.getContinuousPhysics()) this.#continuous.solve(step);
    }
    if (this.getAutoClearForces()) this.clearForces();
    this.m_locked = false;
    this.publish('post-step', dt);
  }

  noteChange(body: EngineBody, changes: number): void {
    body.changes |= changes;
    if (body.m_awakeFlag || body.key < 0 || body.m_destroyed) return;
    for (const watcher of this.watchers) watcher.add(body);
  }

  /** For a contact that has changed while neither of its bodies is awake. */
  noteContact(contact: EngineContact): void {
    this.noteChange(contact.bodyA.moves ? contact.bodyA : contact.bodyB, Changed.motion);
    if (contact.m_filterFlag) this.#active.add(contact);
  }

  setAwakeFlag(body: EngineBody, isAwake: boolean): void {
    body.m_awakeFlag = isAwake;
    if (isAwake) {
      this.#awake.add(body);
      for (let edge = body.m_contactList; edge; edge = edge.next) this.#active.add(edge.contact);
    } else {
      this.#awake.expire();
      this.#active.expire();
      this.noteChange(body, Changed.motion);
    }
  }

  findNewContacts(): void {
    for (const [a, b] of this.pairs.takeNewPairs()) this.createContact(a, b);
  }

  createContact(one: Proxy, other: Proxy): void {
    while (this.contacts.has(++this.lastContactKey));
    const key = this.lastContactKey;
    const contact =
      other.kind < one.kind ? new EngineContact(key, other, one) : new EngineContact(key, one, other);
    this.link(contact);
    if (contact.hasSensor) return this.noteContact(contact);
    one.body.setAwake(true);
    other.body.setAwake(true);
  }

  destroyContact(contact: EngineContact): void {
    if (contact.m_touchingFlag) this.publish('end-contact', contact);
    this.unlink(contact);
    this.onRemoveContact?.(contact);
    if (!contact.pointCount || contact.hasSensor) return;
    contact.bodyA.setAwake(true);
    contact.bodyB.setAwake(true);
  }

  /** Adds a contact with no other effect. */
  link(contact: EngineContact): void {
    const { bodyA, bodyB } = contact;
    bodyA.m_contactList = withEdge(bodyA.m_contactList, contact.m_nodeA, keyOfContact);
    bodyB.m_contactList = withEdge(bodyB.m_contactList, contact.m_nodeB, keyOfContact);
    this.contacts.set(contact.key, contact);
    countSolids(contact, 1);
    if (isActive(contact)) this.#active.add(contact);
  }

  /** Removes a contact with no other effect. */
  unlink(contact: EngineContact): void {
    const { bodyA, bodyB } = contact;
    bodyA.m_contactList = withoutEdge(bodyA.m_contactList, contact.m_nodeA);
    bodyB.m_contactList = withoutEdge(bodyB.m_contactList, contact.m_nodeB);
    this.contacts.delete(contact.key);
    countSolids(contact, -1);
    contact.isDestroyed = true;
    this.#active.expire();
  }

  /** For the island that was just solved. */
  reportImpulses(): void {
    if (!this._listeners?.['post-solve']?.length) return;
    this.#island.contacts.forEach((contact, at) => this.publish('post-solve', contact, impulsesAt(at)));
  }

  readonly #collide = (contact: EngineContact): void => {
    const { a, b } = contact;
    if (contact.m_filterFlag) {
      if (!mayCollide(a, b)) return this.destroyContact(contact);
      contact.m_filterFlag = false;
      this.noteContact(contact);
      this.#active.expire();
    }
    if (!isActive(contact)) return;
    if (a.left > b.right || a.top > b.bottom || b.left > a.right || b.top > a.bottom)
      this.destroyContact(contact);
    else updateContact(contact);
  };

  readonly #solveFrom = (seed: EngineBody): void => {
    if (seed.m_islandFlag || !seed.m_awakeFlag) return;
    const island = this.#island;
    island.growFrom(seed);
    const isSolved = solveIsland(island, this.s_step, this.getGravity());
    this.reportImpulses();
    let restedFor = this.getAllowSleeping() ? Infinity : 0;
    const slow = Settings.linearSleepTolerance;
    for (const body of island.bodies) {
      if (body.moves) {
        this.#solved.push(body);
        restedFor = Math.min(restedFor, countRest(body, slow, this.s_step.dt));
        // Solving rounds a static body's rotation, as it does in planck.
      } else this.noteChange(body, Changed.motion);
    }
    if (isSolved && restedFor >= TOLERANCES.timeToSleep)
      for (const body of island.bodies) body.setAwake(false);
    island.clear();
  };
}

function countSolids({ bodyA, bodyB }: EngineContact, change: number): void {
  if (!bodyB.isDynamic()) bodyA.solidContacts += change;
  if (!bodyA.isDynamic()) bodyB.solidContacts += change;
}

/** Returns the seconds for which the body has now been all but still: under `slow` m/s. */
function countRest(body: EngineBody, slow: number, dt: number): number {
  const slowSpin = TOLERANCES.angularSleepTolerance;
  const { x, y } = body.m_linearVelocity;
  const spin = body.m_angularVelocity;
  const isMoving = x * x + y * y > slow * slow || spin * spin > slowSpin * slowSpin;
  return (body.m_sleepTime = isMoving || !body.isSleepingAllowed() ? 0 : body.m_sleepTime + dt);
}
