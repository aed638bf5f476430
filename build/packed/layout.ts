// planck keeps each number of a contact in its own place on the heap, and visits them all many times a step.
// Here an island's numbers lie in a few flat arrays.
import type { Point } from '../../src/math/point.js';
import { cos, sin } from '../../src/math/trig.js';

// The private parts of planck that are used. `slot` is added here.
export type Body = Record<'m_invMass' | 'm_invI', number> & {
  m_sweep: { localCenter: Point };
  c_velocity: { v: Point; w: number; slot: number };
  c_position: { c: Point; a: number };
};
type ManifoldPoint = { localPoint: Point; normalImpulse: number; tangentImpulse: number };
export type Contact = Record<'m_fixtureA' | 'm_fixtureB', { m_body: Body; m_shape: { m_radius: number } }> &
  Record<'m_friction' | 'm_restitution' | 'm_tangentSpeed', number> & {
    m_manifold: Record<'type' | 'pointCount', number> &
      Record<'localNormal' | 'localPoint', Point> & { points: ManifoldPoint[] };
  };
export type Island = { m_bodies: Body[]; m_contacts: Contact[]; m_joints: unknown[] };
export type Settings = Record<
  'velocityThreshold' | 'baumgarte' | 'linearSlop' | 'maxLinearCorrection',
  number
>;

/** planck's kinds of manifold, but for the one on A's face. */
export const [CIRCLES, FACE_OF_B] = [0, 2];

/**
 * A body: velocity x, y and spin (0), centre x, y and angle (3), local centre (6), and the angle whose cosine and
 * sine were last worked out, with those (8).
 */
export const BODY = 11;
/**
 * A contact: inverse mass and inertia of A and of B (0), normal (4), friction, tangent speed, points to solve (6),
 * and the symmetric matrix of two points (9) with its inverse (12). Then for each point: its arms from A and B (0),
 * normal and tangent impulse (4), normal and tangent mass (6), and the speed at which to bounce (8).
 */
export const [CONTACT, FIRST_POINT, POINT] = [33, 15, 9];
/** A manifold: kind, points, the radii of A and B (2), local normal (4), local point (6), and each point's own (8). */
export const MANIFOLD = 12;

/** `ends` holds the places in `bodies` of each contact's A and B. */
export type Arrays = Record<'bodies' | 'contacts' | 'manifolds', Float64Array> & { ends: Int32Array };

export function createArrays(size: number): Arrays {
  return {
    bodies: new Float64Array(BODY * size),
    contacts: new Float64Array(CONTACT * size),
    manifolds: new Float64Array(MANIFOLD * size),
    ends: new Int32Array(2 * size),
  };
}

/** What `locate` found, in the world: the face's normal (0), a point of the face (2), and the point that presses on it (4). */
export const found = new Float64Array(6);

function toWorld(bodies: Float64Array, body: number, locals: Float64Array, from: number, to: number): void {
  if (bodies[body + 5] !== bodies[body + 8]) {
    bodies[body + 8] = bodies[body + 5];
    bodies[body + 9] = cos(bodies[body + 5]);
    bodies[body + 10] = sin(bodies[body + 5]);
  }
  const c = bodies[body + 9],
    s = bodies[body + 10];
  found[to] =
    c * locals[from] -
    s * locals[from + 1] +
    (bodies[body + 3] - (c * bodies[body + 6] - s * bodies[body + 7]));
  found[to + 1] =
    s * locals[from] +
    c * locals[from + 1] +
    (bodies[body + 4] - (s * bodies[body + 6] + c * bodies[body + 7]));
}

/** For circles, the two points are the centres of A and B, and the normal means nothing. */
export function locate({ bodies, manifolds, ends }: Arrays, index: number, point: number): void {
  const m = index * MANIFOLD;
  const flipped = manifolds[m] === FACE_OF_B ? 1 : 0;
  const face = ends[2 * index + flipped];
  toWorld(bodies, face, manifolds, m + 6, 2);
  toWorld(bodies, ends[2 * index + 1 - flipped], manifolds, m + 8 + 2 * point, 4);
  found[0] = bodies[face + 9] * manifolds[m + 4] - bodies[face + 10] * manifolds[m + 5];
  found[1] = bodies[face + 10] * manifolds[m + 4] + bodies[face + 9] * manifolds[m + 5];
}
