// planck's bodies, fixtures and contacts, made to tell their world what changes. `declare` names a field of planck's own.
import {
  AABB,
  Body,
  type BodyDef,
  type BroadPhase,
  Contact,
  Fixture,
  type FixtureDef,
  type FixtureOpt,
  type Joint,
  type Manifold,
  mixFriction,
  mixRestitution,
  type Shape,
  type Sweep,
  Transform,
  type TransformValue,
  type Vec2,
  type World,
} from 'planck';
import type { Point } from '../../math/point.js';
import { Rotation } from '../../math/trig.js';
import { createPackedManifold, FlatManifold, methodsOf, POINT } from './manifold.js';
import { collide } from './narrow-phase.js';
import { Piece } from './piece.js';
import { type JointSolver, SolverBody } from './solver/records.js';

/** What a body's `changes` can hold. */
export const Changed = { motion: 1, boxes: 2, tuning: 4, all: 7 } as const;

export type Proxy = Piece<EngineBody, EngineFixture>;
type Edge<Fields> = Fields & { other: EngineBody; prev: Edge<Fields> | null; next: Edge<Fields> | null };
export type ContactEdge = Edge<{ contact: EngineContact }>;
export type JointEdge = Edge<{ joint: EngineJoint }>;
export type EngineJoint = Joint & {
  key: number;
  m_bodyA: EngineBody;
  m_bodyB: EngineBody;
  m_edgeA: JointEdge;
  m_edgeB: JointEdge;
  solver: JointSolver;
  m_islandFlag: boolean;
};

/** What the parts ask of their world. */
type Host = World & {
  readonly pairs: Record<'add' | 'remove' | 'move' | 'relocate' | 'touch', (proxy: Proxy) => void>;
  noteChange(body: EngineBody, changes: number): void;
  setAwakeFlag(body: EngineBody, isAwake: boolean): void;
  noteContact(contact: EngineContact): void;
};

/** Its published types hide the constructor and this method. */
const PlanckBody = Body as unknown as new (
  world: World,
  def: BodyDef,
) => Body & { _addFixture(fixture: Fixture): void };

const start = Transform.identity();
const shown = new FlatManifold();

function place({ p, q }: Transform, center: Point, { s, c }: Rotation, localCenter: Point): void {
  q.s = s;
  q.c = c;
  p.x = center.x - (q.c * localCenter.x - q.s * localCenter.y);
  p.y = center.y - (q.s * localCenter.x + q.c * localCenter.y);
}

export class EngineBody extends PlanckBody {
  declare m_world: Host;
  declare m_xf: Transform;
  declare m_sweep: Sweep;
  declare m_linearVelocity: Vec2;
  declare m_angularVelocity: number;
  declare m_force: Vec2;
  declare m_torque: number;
  declare m_invMass: number;
  declare m_invI: number;
  declare m_sleepTime: number;
  declare m_awakeFlag: boolean;
  declare m_islandFlag: boolean;
  declare m_destroyed: boolean;
  declare m_fixtureList: EngineFixture | null;
  /** Both lists run from the highest key down. */
  declare m_contactList: ContactEdge | null;
  declare m_jointList: JointEdge | null;
  /** Those of all its fixtures, oldest first. */
  readonly proxies: Proxy[] = [];
  readonly moves: boolean = !this.isStatic();
  isListed = false;
  /** How many of its contacts are with a static or kinematic body. */
  solidContacts = 0;
  /** Since the last save. An awake body's motion counts as changed anyway. */
  changes = 0;
  /** The last save that visited it. */
  savedAt = 0;
  /** The solver's copy of it, which is filled again for each island. */
  readonly packed = new SolverBody();
  readonly startRotation = new Rotation();

  constructor(
    world: Host,
    def: BodyDef,
    readonly key: number,
    readonly order: number,
  ) {
    super(world, def);
    // From here on, only a body that can move is ever awake.
    this.m_awakeFlag &&= this.moves;
  }

  /** A static body counts as awake, as a new one does in planck. */
  override isAwake(): boolean {
    return this.m_awakeFlag || !this.moves;
  }

  override setAwake(isAwake: boolean): void {
    if (!this.moves || this.m_destroyed) return;
    if (isAwake !== this.m_awakeFlag) this.m_world.setAwakeFlag(this, isAwake);
    if (isAwake) return void (this.m_sleepTime = 0);
    super.setAwake(false);
    // A save does not keep an awake body's last move, so one that its owner puts to sleep has none.
    if (!this.m_world.isLocked()) this.m_sweep.forward();
  }

  override createFixture(shape: Shape | FixtureDef, options?: FixtureOpt | number): Fixture {
    const fixture = new EngineFixture(this, shape as Shape, options as FixtureOpt);
    this._addFixture(fixture);
    this.m_world.publish('add-fixture', fixture);
    return fixture;
  }

  override synchronizeTransform(): void {
    const sweep = this.m_sweep;
    place(this.m_xf, sweep.c, this.packed.rotation.turnTo(sweep.a), sweep.localCenter);
  }

  override synchronizeFixtures(): void {
    const sweep = this.m_sweep;
    place(start, sweep.c0, this.startRotation.turnTo(sweep.a0), sweep.localCenter);
    for (const proxy of this.proxies) if (proxy.follow(start, this.m_xf)) this.m_world.pairs.move(proxy);
  }

  override setTransform(place: Point | Transform, angle?: number): void {
    super.setTransform(place as Point, angle as number);
    this.m_world.noteChange(this, Changed.motion);
  }

  override resetMassData(): void {
    super.resetMassData();
    this.m_world.noteChange(this, Changed.motion);
  }

  override setBullet(isBullet: boolean): void {
    super.setBullet(isBullet);
    this.m_world.noteChange(this, Changed.tuning);
  }

  override setLinearDamping(damping: number): void {
    super.setLinearDamping(damping);
    this.m_world.noteChange(this, Changed.tuning);
  }

  override setAngularDamping(damping: number): void {
    super.setAngularDamping(damping);
    this.m_world.noteChange(this, Changed.tuning);
  }

  override setGravityScale(scale: number): void {
    super.setGravityScale(scale);
    this.m_world.noteChange(this, Changed.tuning);
  }

  override setType(): never {
    throw new Error('a body of the simulation keeps its type: make a new one');
  }

  override setActive(): never {
    throw new Error('a body of the simulation is always active: remove it');
  }
}

class EngineFixture extends Fixture {
  declare m_body: EngineBody;
  declare m_next: EngineFixture | null;
  declare m_proxies: Proxy[];
  declare m_isSensor: boolean;
  declare m_filterGroupIndex: number;
  declare m_filterCategoryBits: number;
  declare m_filterMaskBits: number;

  override createProxies(): void {
    const body = this.m_body;
    this.m_proxies = Array.from({ length: this.getShape().getChildCount() }, (_, child) => {
      const proxy = new Piece(body, this, child, body.proxies.length);
      body.proxies.push(proxy);
      body.m_world.pairs.add(proxy);
      return proxy;
    });
    body.m_world.noteChange(body, Changed.all);
  }

  override destroyProxies(): void {
    const { proxies, m_world: world } = this.m_body;
    const first = this.m_proxies[0].index;
    for (const proxy of proxies.splice(first, this.m_proxies.length)) world.pairs.remove(proxy);
    for (let index = first; index < proxies.length; index++) proxies[index].index = index;
    world.noteChange(this.m_body, Changed.all);
  }

  override synchronize(_: BroadPhase, from: TransformValue, to: TransformValue): void {
    for (const proxy of this.m_proxies) if (proxy.follow(from, to)) this.m_body.m_world.pairs.move(proxy);
  }

  /** Around where it is now. planck's takes in its last move too, which a save would have to keep. */
  override getAABB(child: number): AABB {
    const box = new AABB();
    this.getShape().computeAABB(box, this.m_body.m_xf, child);
    return box;
  }

  override refilter(): void {
    const world = this.m_body.m_world;
    for (let edge = this.m_body.m_contactList; edge; edge = edge.next)
      if (edge.contact.m_fixtureA === this || edge.contact.m_fixtureB === this)
        edge.contact.flagForFiltering();
    for (const proxy of this.m_proxies) world.pairs.touch(proxy);
    world.noteChange(this.m_body, Changed.tuning);
  }

  override setSensor(isSensor: boolean): void {
    super.setSensor(isSensor);
    for (let edge = this.m_body.m_contactList; edge; edge = edge.next)
      edge.contact.hasSensor = edge.contact.m_fixtureA.m_isSensor || edge.contact.m_fixtureB.m_isSensor;
  }

  override setFriction(friction: number): void {
    super.setFriction(friction);
    this.m_body.m_world.noteChange(this.m_body, Changed.tuning);
  }
}

/** A third of the size of planck's, which carries its solver's scratch space. It is never used again for another pair. */
export class EngineContact extends methodsOf(Contact) {
  readonly bodyA: EngineBody;
  readonly bodyB: EngineBody;
  readonly m_fixtureA: EngineFixture;
  readonly m_fixtureB: EngineFixture;
  readonly m_nodeA: ContactEdge;
  readonly m_nodeB: ContactEdge;
  readonly manifold = createPackedManifold();
  pointCount = 0;
  m_next: EngineContact | null = null;
  // NaN makes V8 store a double from the first.
  m_friction = NaN;
  m_restitution = NaN;
  m_tangentSpeed = NaN;
  hasSensor: boolean;
  m_enabledFlag = true;
  m_touchingFlag = false;
  m_filterFlag = false;
  m_islandFlag = false;
  isListed = false;
  isDestroyed = false;
  /** During continuous collision: the share of the step at which the two meet, or NaN if that is not known. */
  impactTime = NaN;
  impactCount = 0;

  /** `key` counts up as contacts are made. */
  constructor(
    readonly key: number,
    readonly a: Proxy,
    readonly b: Proxy,
  ) {
    super();
    this.bodyA = a.body;
    this.bodyB = b.body;
    this.m_fixtureA = a.fixture;
    this.m_fixtureB = b.fixture;
    this.m_nodeA = { contact: this, other: b.body, prev: null, next: null };
    this.m_nodeB = { contact: this, other: a.body, prev: null, next: null };
    this.m_friction = mixFriction(a.fixture.getFriction(), b.fixture.getFriction());
    this.m_restitution = mixRestitution(a.fixture.getRestitution(), b.fixture.getRestitution());
    this.m_tangentSpeed = 0;
    this.hasSensor = a.fixture.m_isSensor || b.fixture.m_isSensor;
  }

  get order(): number {
    return this.key;
  }

  /** What planck's methods read. It is a copy, and holds until any contact is asked again. */
  get m_manifold(): Manifold {
    return shown.unpack(this.manifold, this.pointCount);
  }

  /** Whether its first point brings an impulse from the last step. */
  get isWarm(): boolean {
    return this.manifold[POINT + 2] !== 0;
  }

  override evaluate(manifold: Manifold, atA: TransformValue, atB: TransformValue): void {
    collide(manifold, this.a, atA, this.b, atB);
  }

  override getChildIndexA(): number {
    return this.a.childIndex;
  }

  override getChildIndexB(): number {
    return this.b.childIndex;
  }

  override flagForFiltering(): void {
    this.m_filterFlag = true;
    this.#note();
  }

  override setEnabled(isEnabled: boolean): void {
    this.m_enabledFlag = isEnabled;
    this.#note();
  }

  override setFriction(friction: number): void {
    this.m_friction = friction;
    this.#note();
  }

  override setRestitution(restitution: number): void {
    this.m_restitution = restitution;
    this.#note();
  }

  override setTangentSpeed(speed: number): void {
    this.m_tangentSpeed = speed;
    this.#note();
  }

  override resetFriction(): void {
    super.resetFriction();
    this.#note();
  }

  override resetRestitution(): void {
    super.resetRestitution();
    this.#note();
  }

  #note(): void {
    if (!this.bodyA.m_awakeFlag && !this.bodyB.m_awakeFlag) this.bodyA.m_world.noteContact(this);
  }
}
