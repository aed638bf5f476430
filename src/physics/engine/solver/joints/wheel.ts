import { type TimeStep, type Vec2 } from 'planck';
import { TOLERANCES } from '../../tolerances.js';
import { inverseOf, type JointSolver } from '../records.js';
import { type Anchors, Axis } from './anchors.js';
import { Spring, type Sprung, turnMotor, type TurningMotor } from './drives.js';

type Fields = TurningMotor &
  Sprung &
  Record<'m_impulse' | 'm_springImpulse', number> &
  Record<'m_localXAxisA' | 'm_localYAxisA' | 'm_ax' | 'm_ay', Vec2>;

/** Always sprung: a rigid one is a hinge. */
export class Wheel implements JointSolver {
  readonly #along: Axis;
  readonly #across: Axis;
  readonly #spring = new Spring();
  /** Across its axis, at the start of the step. */
  #response = NaN;

  constructor(
    private readonly joint: Fields,
    private readonly anchors: Anchors,
  ) {
    this.#along = new Axis(anchors, joint.m_localXAxisA);
    this.#across = new Axis(anchors, joint.m_localYAxisA);
  }

  prepare({ dt, dtRatio }: TimeStep): void {
    const { joint, anchors } = this;
    const along = this.#along;
    const across = this.#across;
    anchors.place();
    along.place();
    across.place();
    joint.m_ax.setNum(along.x, along.y);
    joint.m_ay.setNum(across.x, across.y);
    this.#response = across.response;
    this.#spring.tune(joint, along.response, along.offset, dt);
    const side = (joint.m_impulse *= dtRatio);
    const spring = (joint.m_springImpulse *= dtRatio);
    const motor = (joint.m_motorImpulse = joint.m_enableMotor ? joint.m_motorImpulse * dtRatio : 0);
    const x = side * across.x + spring * along.x;
    const y = side * across.y + spring * along.y;
    anchors.a.push(-x, -y, -(side * across.leverA + spring * along.leverA + motor));
    anchors.b.push(x, y, side * across.leverB + spring * along.leverB + motor);
  }

  correctVelocity(step: TimeStep): void {
    const { joint } = this;
    const spring = this.#spring.impulseFor(this.#speedOn(this.#along), joint.m_springImpulse);
    joint.m_springImpulse += spring;
    this.#along.push(spring);
    if (joint.m_enableMotor) turnMotor(joint, this.anchors, step);
    const side = -inverseOf(this.#response) * this.#speedOn(this.#across);
    joint.m_impulse += side;
    this.#across.push(side);
  }

  correctPosition(): boolean {
    this.anchors.place();
    this.#across.place();
    const { x, y, leverA, leverB, offset } = this.#across;
    const impulse = this.#response ? -offset / this.#response : 0;
    this.anchors.a.shift(-impulse * x, -impulse * y, -impulse * leverA);
    this.anchors.b.shift(impulse * x, impulse * y, impulse * leverB);
    return Math.abs(offset) <= TOLERANCES.linearSlop;
  }

  #speedOn({ x, y, leverA, leverB }: Axis): number {
    const { a, b } = this.anchors;
    return x * b.vx + y * b.vy - (x * a.vx + y * a.vy) + leverB * b.spin - leverA * a.spin;
  }
}
