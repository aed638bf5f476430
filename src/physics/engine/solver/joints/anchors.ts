import type { Point } from '../../../../math/point.js';
import type { SolverBody } from '../records.js';
import type { Response, Triple } from './matrix.js';

/** The two points at which a joint holds its bodies. An impulse acts on B as given, and on A the opposite way. */
export class Anchors {
  /** From each body's centre of mass to its anchor, in the world, as of the last `place`. */
  armAX = NaN;
  armAY = NaN;
  armBX = NaN;
  armBY = NaN;
  /** From A's anchor to B's. */
  gapX = NaN;
  gapY = NaN;

  constructor(
    readonly a: SolverBody,
    readonly b: SolverBody,
    private readonly localA: Point,
    private readonly localB: Point,
  ) {}

  place(): void {
    const { a, b, localA, localB } = this;
    const { c: cosA, s: sinA } = a.turn();
    const { c: cosB, s: sinB } = b.turn();
    const ax = localA.x - a.localCenterX;
    const ay = localA.y - a.localCenterY;
    const bx = localB.x - b.localCenterX;
    const by = localB.y - b.localCenterY;
    this.gapX = b.x + (this.armBX = cosB * bx - sinB * by) - (a.x + (this.armAX = cosA * ax - sinA * ay));
    this.gapY = b.y + (this.armBY = sinB * bx + cosB * by) - (a.y + (this.armAY = sinA * ax + cosA * ay));
  }

  /** To impulses along x and y, and to a twist. */
  measure(response: Response): void {
    const { a, b, armAX, armAY, armBX, armBY } = this;
    const invMass = a.invMass + b.invMass;
    const { invInertia: invInertiaA } = a;
    const { invInertia: invInertiaB } = b;
    response.xx = invMass + armAY * armAY * invInertiaA + armBY * armBY * invInertiaB;
    response.xy = -armAY * armAX * invInertiaA - armBY * armBX * invInertiaB;
    response.xz = -armAY * invInertiaA - armBY * invInertiaB;
    response.yy = invMass + armAX * armAX * invInertiaA + armBX * armBX * invInertiaB;
    response.yz = armAX * invInertiaA + armBX * invInertiaB;
    response.zz = invInertiaA + invInertiaB;
  }

  /** How fast the anchors part along x and y, and how fast the bodies turn against each other. */
  readDrift(drift: Triple): void {
    const { a, b } = this;
    drift.x = b.vx - b.spin * this.armBY - (a.vx - a.spin * this.armAY);
    drift.y = b.vy + b.spin * this.armBX - (a.vy + a.spin * this.armAX);
    drift.z = b.spin - a.spin;
  }

  /** Changes the velocities by an impulse at the anchors and a twist. */
  push({ x, y, z }: Triple): void {
    this.a.push(-x, -y, -(this.armAX * y - this.armAY * x + z));
    this.b.push(x, y, this.armBX * y - this.armBY * x + z);
  }

  /** As `push`, for the places. */
  shift({ x, y, z }: Triple): void {
    this.a.shift(-x, -y, -(this.armAX * y - this.armAY * x + z));
    this.b.shift(x, y, this.armBX * y - this.armBY * x + z);
  }
}

/** A direction that is fixed in body A, along which B's anchor slides or is held. */
export class Axis {
  x = NaN;
  y = NaN;
  /** The twist that a unit impulse along it gives each body. */
  leverA = NaN;
  leverB = NaN;
  /** The speed that such an impulse gives. */
  response = NaN;
  /** How far along it B's anchor lies from A's. */
  offset = NaN;

  constructor(
    private readonly anchors: Anchors,
    private readonly local: Point,
  ) {}

  /** Call after the anchors' `place`. */
  place(): void {
    const { a, b, armAX, armAY, armBX, armBY, gapX, gapY } = this.anchors;
    const { c, s } = a.rotation;
    const x = (this.x = c * this.local.x - s * this.local.y);
    const y = (this.y = s * this.local.x + c * this.local.y);
    const leverA = (this.leverA = (gapX + armAX) * y - (gapY + armAY) * x);
    const leverB = (this.leverB = armBX * y - armBY * x);
    this.response = a.invMass + b.invMass + a.invInertia * leverA * leverA + b.invInertia * leverB * leverB;
    this.offset = x * gapX + y * gapY;
  }

  push(impulse: number): void {
    const { a, b } = this.anchors;
    a.push(-impulse * this.x, -impulse * this.y, -impulse * this.leverA);
    b.push(impulse * this.x, impulse * this.y, impulse * this.leverB);
  }
}
