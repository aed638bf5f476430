import { type TimeStep, type Vec2 } from 'planck';
import { clamp } from '../../../../math/point.js';
import { TOLERANCES } from '../../tolerances.js';
import { inverseOf, type JointSolver } from '../records.js';
import { type Anchors, Axis } from './anchors.js';
import {
  addMotorImpulse,
  enterLimit,
  Limit,
  limitAt,
  type Limited,
  type Motor,
  wouldPull,
} from './drives.js';
import { Response, Triple } from './matrix.js';

type Fields = Motor &
  Limited & { m_impulse: Triple } & Record<
    'm_maxMotorForce' | 'm_referenceAngle' | 'm_lowerTranslation' | 'm_upperTranslation',
    number
  > &
  Record<'m_localXAxisA' | 'm_localYAxisA' | 'm_axis' | 'm_perp', Vec2>;

const change = new Triple();

/** Its three directions are across its axis, the twist, and along its axis. */
export class Slider implements JointSolver {
  readonly #along: Axis;
  readonly #across: Axis;
  readonly #response = new Response();

  constructor(
    private readonly joint: Fields,
    private readonly anchors: Anchors,
  ) {
    this.#along = new Axis(anchors, joint.m_localXAxisA);
    this.#across = new Axis(anchors, joint.m_localYAxisA);
  }

  prepare({ dtRatio }: TimeStep): void {
    const { joint } = this;
    enterLimit(joint, this.#place());
    joint.m_axis.setNum(this.#along.x, this.#along.y);
    joint.m_perp.setNum(this.#across.x, this.#across.y);
    joint.m_motorImpulse = joint.m_enableMotor ? joint.m_motorImpulse * dtRatio : 0;
    change.x = joint.m_impulse.x *= dtRatio;
    change.y = joint.m_impulse.y *= dtRatio;
    change.z = joint.m_motorImpulse + (joint.m_impulse.z *= dtRatio);
    this.#apply('push');
  }

  correctVelocity({ dt }: TimeStep): void {
    const { joint } = this;
    const { m_impulse: total, m_limitState: state } = joint;
    const { a, b } = this.anchors;
    const response = this.#response;
    if (joint.m_enableMotor && state !== Limit.locked) {
      const { x, y, leverA, leverB } = this.#along;
      const speed = x * (b.vx - a.vx) + y * (b.vy - a.vy) + leverB * b.spin - leverA * a.spin;
      const wanted = inverseOf(response.zz) * (joint.m_motorSpeed - speed);
      this.#along.push(addMotorImpulse(joint, wanted, dt * joint.m_maxMotorForce));
    }
    const sideways = (change.x = this.#speedOn(this.#across));
    const turning = (change.y = b.spin - a.spin);
    if (state === Limit.free) {
      response.cancelTwo(change);
      total.x += change.x;
      total.y += change.y;
      return this.#apply('push');
    }
    // The limit's impulse comes first, and the other two are then found for what is left.
    const { x, y, z } = total;
    change.z = this.#speedOn(this.#along);
    response.cancelThree(change);
    total.z = wouldPull(state, z + change.z) ? 0 : z + change.z;
    change.x = sideways + (total.z - z) * response.xz;
    change.y = turning + (total.z - z) * response.yz;
    response.cancelTwo(change);
    change.x = (total.x += change.x) - x;
    change.y = (total.y += change.y) - y;
    change.z = total.z - z;
    this.#apply('push');
  }

  correctPosition(): boolean {
    const { m_lowerTranslation: lower, m_upperTranslation: upper, m_referenceAngle } = this.joint;
    const { linearSlop: slop, maxLinearCorrection: most } = TOLERANCES;
    const state = this.#place();
    const { offset } = this.#along;
    change.x = this.#across.offset;
    change.y = this.anchors.b.angle - this.anchors.a.angle - m_referenceAngle;
    change.z = 0;
    if (state === Limit.locked) change.z = clamp(offset, -most, most);
    if (state === Limit.lower) change.z = clamp(offset - lower + slop, -most, 0);
    if (state === Limit.upper) change.z = clamp(offset - upper - slop, 0, most);
    const isWithinLimits = state === Limit.locked ? Math.abs(offset) <= slop : change.z === 0;
    const isSolved =
      isWithinLimits && Math.abs(change.x) <= slop && Math.abs(change.y) <= TOLERANCES.angularSlop;
    if (state === Limit.free) this.#response.cancelTwo(change);
    else this.#response.cancelThree(change);
    this.#apply('shift');
    return isSolved;
  }

  /** Measures it as the bodies lie now, and returns the state of its limit. */
  #place(): number {
    const { joint, anchors } = this;
    const along = this.#along;
    const across = this.#across;
    const response = this.#response;
    const { invInertia: invInertiaA } = anchors.a;
    const { invInertia: invInertiaB } = anchors.b;
    anchors.place();
    along.place();
    across.place();
    response.xx = across.response;
    response.xy = invInertiaA * across.leverA + invInertiaB * across.leverB;
    response.xz = invInertiaA * across.leverA * along.leverA + invInertiaB * across.leverB * along.leverB;
    // Where neither body can turn, any number keeps the matrix solvable.
    response.yy = invInertiaA + invInertiaB || 1;
    response.yz = invInertiaA * along.leverA + invInertiaB * along.leverB;
    response.zz = along.response;
    if (!joint.m_enableLimit) return Limit.free;
    return limitAt(along.offset, joint.m_lowerTranslation, joint.m_upperTranslation, TOLERANCES.linearSlop);
  }

  #speedOn({ x, y, leverA, leverB }: Axis): number {
    const { a, b } = this.anchors;
    return x * b.vx + y * b.vy + leverB * b.spin - (x * a.vx + y * a.vy + leverA * a.spin);
  }

  /** Gives the bodies the impulses in `change`. */
  #apply(how: 'push' | 'shift'): void {
    const { x: side, y: twist, z: ahead } = change;
    const along = this.#along;
    const across = this.#across;
    const x = side * across.x + ahead * along.x;
    const y = side * across.y + ahead * along.y;
    this.anchors.a[how](-x, -y, -(side * across.leverA + twist + ahead * along.leverA));
    this.anchors.b[how](x, y, side * across.leverB + twist + ahead * along.leverB);
  }
}
