// The private parts of planck that the solver uses.
import type { Point } from '../../src/math/point.js';

export type Body = {
  m_invMass: number;
  m_invI: number;
  m_sweep: { localCenter: Point };
  /** `slot` is added by a patch: the body's index in the island being solved. */
  c_velocity: { v: Point; w: number; slot: number };
  c_position: { c: Point; a: number };
};

type Fixture = { m_body: Body; m_shape: { m_radius: number } };
type Impulses = { normalImpulse: number; tangentImpulse: number };
type ManifoldPoint = Impulses & { localPoint: Point };

export type Contact = {
  m_fixtureA: Fixture;
  m_fixtureB: Fixture;
  m_friction: number;
  m_restitution: number;
  m_tangentSpeed: number;
  m_manifold: {
    type: number;
    pointCount: number;
    localNormal: Point;
    localPoint: Point;
    points: ManifoldPoint[];
  };
  /** Added by a patch. Until it is called, a contact has no `v_points`. */
  makeScratch(): void;
  /** Always two. `post-solve` listeners read their impulses from here. */
  v_points: Impulses[];
};

export type Island = {
  m_world: { _listeners?: Record<string, unknown[] | undefined> };
  m_bodies: Body[];
  m_contacts: Contact[];
  m_joints: unknown[];
};

export type Settings = Record<
  'velocityThreshold' | 'baumgarte' | 'linearSlop' | 'maxLinearCorrection',
  number
>;

/** Two of planck's kinds of manifold. The third lies on A's face. */
export const CIRCLES = 0;
export const FACE_OF_B = 2;
