// The parts of planck that a save reads and a restore writes. planck's own types hide them.
import type { Point } from '../../math/point.js';

export type Box = { lowerBound: Point; upperBound: Point };
type Fields<Names extends readonly string[], Value> = Record<Names[number], Value>;

export const BODY_NUMBERS = [
  'm_angularVelocity',
  'm_sleepTime',
  'm_torque',
  'm_mass',
  'm_invMass',
  'm_I',
  'm_invI',
  'm_linearDamping',
  'm_angularDamping',
  'm_gravityScale',
] as const;
export const BODY_FLAGS = [
  'm_awakeFlag',
  'm_autoSleepFlag',
  'm_bulletFlag',
  'm_fixedRotationFlag',
  'm_activeFlag',
  'm_islandFlag',
  'm_destroyed',
] as const;
export const FIXTURE_NUMBERS = [
  'm_friction',
  'm_restitution',
  'm_density',
  'm_filterGroupIndex',
  'm_filterCategoryBits',
  'm_filterMaskBits',
  'm_proxyCount',
] as const;
export const CONTACT_NUMBERS = [
  'm_indexA',
  'm_indexB',
  'm_toi',
  'm_toiCount',
  'm_friction',
  'm_restitution',
  'm_tangentSpeed',
] as const;
export const CONTACT_FLAGS = [
  'm_enabledFlag',
  'm_touchingFlag',
  'm_filterFlag',
  'm_islandFlag',
  'm_toiFlag',
] as const;
export const FEATURE_NUMBERS = ['key', 'indexA', 'indexB', 'typeA', 'typeB'] as const;

export type RawBody = Fields<typeof BODY_NUMBERS, number> &
  Fields<typeof BODY_FLAGS, boolean> & {
    m_type: string;
    m_xf: { p: Point; q: { s: number; c: number } };
    m_sweep: { localCenter: Point; c: Point; c0: Point; a: number; a0: number; alpha0: number };
    m_linearVelocity: Point;
    m_force: Point;
    c_position: object;
    c_velocity: object;
    m_fixtureList: RawFixture | null;
    m_jointList: JointEdge | null;
    m_contactList: ContactEdge | null;
    m_prev: RawBody | null;
    m_next: RawBody | null;
  };

export type RawFixture = Fields<typeof FIXTURE_NUMBERS, number> & {
  m_isSensor: boolean;
  m_proxies: FixtureProxy[];
  m_body: RawBody | null;
  m_next: RawFixture | null;
};
export type FixtureProxy = { aabb: Box; proxyId: number | null };

export type JointEdge = { prev: JointEdge | null; next: JointEdge | null };
export type RawJoint = {
  m_edgeA: JointEdge;
  m_edgeB: JointEdge;
  m_prev: RawJoint | null;
  m_next: RawJoint | null;
  /** A gear's. */
  m_bodyC?: RawBody;
  m_bodyD?: RawBody;
};

export type FeatureId = Fields<typeof FEATURE_NUMBERS, number>;
export type Manifold = {
  type: number;
  localNormal: Point;
  localPoint: Point;
  pointCount: number;
  points: { localPoint: Point; normalImpulse: number; tangentImpulse: number; id: FeatureId }[];
};
export type ContactEdge = { other: RawBody; prev: ContactEdge | null; next: ContactEdge | null };
export type ContactClass = {
  create(fixtureA: RawFixture, indexA: number, fixtureB: RawFixture, indexB: number): RawContact;
};
export type RawContact = Fields<typeof CONTACT_NUMBERS, number> &
  Fields<typeof CONTACT_FLAGS, boolean> & {
    constructor: ContactClass;
    m_fixtureA: RawFixture;
    m_fixtureB: RawFixture;
    m_nodeA: ContactEdge;
    m_nodeB: ContactEdge;
    m_evaluateFcn: unknown;
    m_manifold: Manifold;
    m_prev: RawContact | null;
    m_next: RawContact | null;
  };

export type TreeNode = {
  id: number;
  aabb: Box;
  height: number;
  userData: FixtureProxy | null;
  parent: TreeNode | null;
  child1: TreeNode | null;
  child2: TreeNode | null;
};
export type Tree = {
  m_root: TreeNode | null;
  m_nodes: Record<number, TreeNode>;
  m_lastProxyId: number;
  allocateNode(): TreeNode;
  freeNode(node: TreeNode): void;
};
export type BroadPhase = { m_tree: Tree; m_moveBuffer: (number | null)[] };

export type RawWorld = {
  /** The last step. `inv_dt` is one over its length. */
  s_step: { inv_dt: number };
  m_broadPhase: BroadPhase;
  m_bodyList: RawBody | null;
  m_bodyCount: number;
  m_jointList: RawJoint | null;
  m_contactList: RawContact | null;
  m_contactCount: number;
  m_stepComplete: boolean;
  destroyContact(contact: RawContact): void;
};
