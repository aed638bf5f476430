// planck spreads a contact's numbers over dozens of objects, and visits them all many times a step. These flat
// records are made once and filled again for each island. A field starts as NaN so that V8 stores a double from the first.

export class SolverBody {
  vx = NaN;
  vy = NaN;
  spin = NaN;
  /** The centre of mass, in the world. */
  x = NaN;
  y = NaN;
  angle = NaN;
  localCenterX = NaN;
  localCenterY = NaN;
  /** The angle that `rotation` was last worked out for. */
  cachedAngle = NaN;
  readonly rotation = { s: NaN, c: NaN };
}

export class ConstraintPoint {
  /** From each body's centre of mass to the point. */
  armAX = NaN;
  armAY = NaN;
  armBX = NaN;
  armBY = NaN;
  normalImpulse = NaN;
  tangentImpulse = NaN;
  normalMass = NaN;
  tangentMass = NaN;
  /** The speed at which the bodies should part. */
  bounceSpeed = NaN;
  /** The manifold's point, in the frame of the body that presses on the face. */
  localX = NaN;
  localY = NaN;
}

const NO_BODY = new SolverBody();

export class Constraint {
  a = NO_BODY;
  b = NO_BODY;
  invMassA = NaN;
  invInertiaA = NaN;
  invMassB = NaN;
  invInertiaB = NaN;
  /** From A to B. */
  normalX = NaN;
  normalY = NaN;
  friction = NaN;
  tangentSpeed = NaN;
  /** The manifold's points. */
  pointCount = 0;
  /** The points whose velocities are solved: one, where two are nearly the same. */
  solvedCount = 0;
  /** The symmetric matrix that turns the two normal impulses into speeds, and its inverse. */
  k11 = NaN;
  k12 = NaN;
  k22 = NaN;
  mass11 = NaN;
  mass12 = NaN;
  mass22 = NaN;
  readonly first = new ConstraintPoint();
  readonly second = new ConstraintPoint();
  manifoldType = 0;
  radiusA = NaN;
  radiusB = NaN;
  /** The face's normal and a point of it, in the frame of the body that has the face. */
  localNormalX = NaN;
  localNormalY = NaN;
  localFaceX = NaN;
  localFaceY = NaN;
}
