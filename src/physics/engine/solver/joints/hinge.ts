import { type TimeStep } from 'planck';
import { clamp } from '../../../../math/point.js';
import { TOLERANCES } from '../../tolerances.js';
import { inverseOf, type JointSolver } from '../records.js';
import type { Anchors } from './anchors.js';
import {
  enterLimit,
  Limit,
  limitAt,
  type Limited,
  turnMotor,
  type TurningMotor,
  wouldPull,
} from './drives.js';
import { Response, Triple } from './matrix.js';

type Fields = TurningMotor &
  Limited & { m_impulse: Triple; m_referenceAngle: number; m_lowerAngle: number; m_upperAngle: number };

const change = new Triple();

/** Chains are made of these, so the way that a plain one takes is written out in full. */
export class Hinge implements JointSolver {
  readonly #response = new Response();
  /** 1 over the determinant of the response along x and y. */
  #scale = NaN;
  #isDriven = false;
  #isAtLimit = false;

  constructor(
    private readonly joint: Fields,
    private readonly anchors: Anchors,
  ) {}

  prepare({ dtRatio }: TimeStep): void {
    const { joint, anchors } = this;
    const { a, b } = anchors;
    const response = this.#response;
    anchors.place();
    anchors.measure(response);
    this.#scale = inverseOf(response.xx * response.yy - response.xy * response.xy);
    const canTurn = response.zz !== 0;
    if (joint.m_enableLimit && canTurn) {
      const angle = b.angle - a.angle - joint.m_referenceAngle;
      enterLimit(joint, limitAt(angle, joint.m_lowerAngle, joint.m_upperAngle, TOLERANCES.angularSlop));
    } else joint.m_limitState = Limit.free;
    const hasMotor = joint.m_enableMotor && canTurn;
    this.#isAtLimit = joint.m_limitState !== Limit.free;
    this.#isDriven = hasMotor && joint.m_limitState !== Limit.locked;
    const motor = (joint.m_motorImpulse = hasMotor ? joint.m_motorImpulse * dtRatio : 0);
    const x = (joint.m_impulse.x *= dtRatio);
    const y = (joint.m_impulse.y *= dtRatio);
    const z = (joint.m_impulse.z *= dtRatio);
    a.push(-x, -y, -(anchors.armAX * y - anchors.armAY * x + motor + z));
    b.push(x, y, anchors.armBX * y - anchors.armBY * x + motor + z);
  }

  correctVelocity(step: TimeStep): void {
    if (this.#isDriven) turnMotor(this.joint, this.anchors, step);
    if (this.#isAtLimit) return this.#holdAtLimit();
    const { a, b, armAX, armAY, armBX, armBY } = this.anchors;
    const { xx, xy, yy } = this.#response;
    const closingX = a.vx - a.spin * armAY - (b.vx - b.spin * armBY);
    const closingY = a.vy + a.spin * armAX - (b.vy + b.spin * armBX);
    const x = this.#scale * (yy * closingX - xy * closingY);
    const y = this.#scale * (xx * closingY - xy * closingX);
    const total = this.joint.m_impulse;
    total.x += x;
    total.y += y;
    a.push(-x, -y, armAY * x - armAX * y);
    b.push(x, y, armBX * y - armBY * x);
  }

  correctPosition(): boolean {
    const isWithinLimits = !this.#isAtLimit || this.#turnBack();
    this.anchors.place();
    const { a, b, armAX, armAY, armBX, armBY, gapX, gapY } = this.anchors;
    const invMass = a.invMass + b.invMass;
    const xx = invMass + a.invInertia * armAY * armAY + b.invInertia * armBY * armBY;
    const xy = -a.invInertia * armAX * armAY - b.invInertia * armBX * armBY;
    const yy = invMass + a.invInertia * armAX * armAX + b.invInertia * armBX * armBX;
    const scale = -inverseOf(xx * yy - xy * xy);
    const x = scale * (yy * gapX - xy * gapY);
    const y = scale * (xx * gapY - xy * gapX);
    a.shift(-x, -y, armAY * x - armAX * y);
    b.shift(x, y, armBX * y - armBY * x);
    return isWithinLimits && Math.sqrt(gapX * gapX + gapY * gapY) <= TOLERANCES.linearSlop;
  }

  #holdAtLimit(): void {
    const { m_impulse: total, m_limitState: state } = this.joint;
    const response = this.#response;
    this.anchors.readDrift(change);
    const { x, y } = change;
    response.cancelThree(change);
    if (wouldPull(state, total.z + change.z)) {
      // The limit lets go, and the pin alone holds.
      change.x = x - total.z * response.xz;
      change.y = y - total.z * response.yz;
      response.cancelTwo(change);
      change.z = -total.z;
    }
    total.x += change.x;
    total.y += change.y;
    total.z += change.z;
    this.anchors.push(change);
  }

  /** Returns whether it had passed its limit by no more than the slop. */
  #turnBack(): boolean {
    const { m_limitState: state, m_referenceAngle, m_lowerAngle, m_upperAngle } = this.joint;
    const { a, b } = this.anchors;
    const { angularSlop: slop, maxAngularCorrection: most } = TOLERANCES;
    const past = b.angle - a.angle - m_referenceAngle - (state === Limit.upper ? m_upperAngle : m_lowerAngle);
    let error = clamp(past, -most, most);
    if (state === Limit.lower) error = clamp(past + slop, -most, 0);
    if (state === Limit.upper) error = clamp(past - slop, 0, most);
    const twist = -inverseOf(this.#response.zz) * error;
    a.angle -= a.invInertia * twist;
    b.angle += b.invInertia * twist;
    return state === Limit.locked ? Math.abs(error) <= slop : error === 0;
  }
}
