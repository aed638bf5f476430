// planck spreads a body's or a contact's numbers over dozens of objects, and visits them all many times a step. These flat
// records are filled again for each island. A field starts as NaN so that V8 stores a double from the first.
import type { TimeStep } from 'planck';
import { Rotation } from '../../../math/trig.js';
import { createPackedManifold, type PackedManifold } from '../manifold.js';

/** 0 for 0: what nothing can move takes no impulse. */
export function inverseOf(value: number): number {
  return value === 0 ? 0 : 1 / value;
}

export class SolverBody {
  vx = NaN;
  vy = NaN;
  spin = NaN;
  invMass = NaN;
  invInertia = NaN;
  /** The centre of mass, in the world. */
  x = NaN;
  y = NaN;
  angle = NaN;
  localCenterX = NaN;
  localCenterY = NaN;
  /** As of the last `turn`. */
  readonly rotation = new Rotation();

  turn(): Rotation {
    return this.rotation.turnTo(this.angle);
  }

  /** By an impulse at its centre and a twist. */
  push(x: number, y: number, twist: number): void {
    this.vx += this.invMass * x;
    this.vy += this.invMass * y;
    this.spin += this.invInertia * twist;
  }

  /** As `push`, for its place. */
  shift(x: number, y: number, twist: number): void {
    this.x += this.invMass * x;
    this.y += this.invMass * y;
    this.angle += this.invInertia * twist;
  }
}

/** What a step asks of a joint, in this order. */
export type JointSolver = {
  /** Also applies the impulses that the last step ended with. */
  prepare(step: TimeStep): void;
  correctVelocity(step: TimeStep): void;
  /** Returns whether its error was small enough. */
  correctPosition(): boolean;
};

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
}

const NO_BODY = new SolverBody();

export class Constraint {
  a = NO_BODY;
  b = NO_BODY;
  /** The contact's own. */
  manifold: PackedManifold = createPackedManifold();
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
}
