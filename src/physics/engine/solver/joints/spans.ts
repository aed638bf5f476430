// Joints that act along the line between their anchors.
import { type TimeStep, Vec2 } from 'planck';
import { clamp } from '../../../../math/point.js';
import { TOLERANCES } from '../../tolerances.js';
import { inverseOf, type JointSolver } from '../records.js';
import type { Anchors } from './anchors.js';
import { Spring, type Sprung } from './drives.js';
import { Triple } from './matrix.js';

type Fields = { m_impulse: number; m_u?: Vec2 };

/** Metres. Anchors that are closer have no direction. */
const EPSILON = 1e-9;
const change = new Triple();

class Line {
  /** From A to B, or nothing where the anchors meet. planck's joint shares it, to tell its force by. */
  readonly direction: Vec2;
  length = NaN;
  /** The speed that a unit impulse along it gives. */
  response = NaN;

  constructor(
    joint: Fields,
    readonly anchors: Anchors,
  ) {
    this.direction = joint.m_u ??= new Vec2();
  }

  /** At the start of a step. */
  place(): void {
    this.anchors.place();
    const { a, b, armAX, armAY, armBX, armBY, gapX, gapY } = this.anchors;
    const length = (this.length = Math.sqrt(gapX * gapX + gapY * gapY));
    const scale = length > TOLERANCES.linearSlop ? 1 / length : 0;
    const x = (this.direction.x = gapX * scale);
    const y = (this.direction.y = gapY * scale);
    const leverA = armAX * y - armAY * x;
    const leverB = armBX * y - armBY * x;
    this.response = a.invMass + a.invInertia * leverA * leverA + b.invMass + b.invInertia * leverB * leverB;
  }

  /** Returns its length as the bodies lie now. */
  measure(): number {
    this.anchors.place();
    const { gapX, gapY } = this.anchors;
    const length = Math.sqrt(gapX * gapX + gapY * gapY);
    return length < EPSILON ? 0 : length;
  }

  push(impulse: number): void {
    change.x = impulse * this.direction.x;
    change.y = impulse * this.direction.y;
    change.z = 0;
    this.anchors.push(change);
  }

  /** `length` is what `measure` just gave. */
  shorten(length: number, by: number): void {
    const impulse = -inverseOf(this.response) * by;
    const scale = length ? 1 / length : 1;
    change.x = impulse * (this.anchors.gapX * scale);
    change.y = impulse * (this.anchors.gapY * scale);
    change.z = 0;
    this.anchors.shift(change);
  }
}

/** A spring, or at 0 Hz a rod. */
export class Strut implements JointSolver {
  readonly #line: Line;
  readonly #spring = new Spring();

  constructor(
    private readonly joint: Fields & Sprung & { m_length: number },
    anchors: Anchors,
  ) {
    this.#line = new Line(joint, anchors);
  }

  prepare({ dt, dtRatio }: TimeStep): void {
    const line = this.#line;
    line.place();
    this.#spring.tune(this.joint, line.response, line.length - this.joint.m_length, dt);
    line.push((this.joint.m_impulse *= dtRatio));
  }

  correctVelocity(): void {
    const { a, b, armAX, armAY, armBX, armBY } = this.#line.anchors;
    const { x, y } = this.#line.direction;
    const speedA = x * (a.vx - a.spin * armAY) + y * (a.vy + a.spin * armAX);
    const speedB = x * (b.vx - b.spin * armBY) + y * (b.vy + b.spin * armBX);
    const impulse = this.#spring.impulseFor(speedB - speedA, this.joint.m_impulse);
    this.joint.m_impulse += impulse;
    this.#line.push(impulse);
  }

  correctPosition(): boolean {
    if (this.joint.m_frequencyHz > 0) return true;
    const { maxLinearCorrection: most, linearSlop } = TOLERANCES;
    const length = this.#line.measure();
    const error = clamp(length - this.joint.m_length, -most, most);
    this.#line.shorten(length, error);
    return Math.abs(error) < linearSlop;
  }
}

export class Rope implements JointSolver {
  readonly #line: Line;

  constructor(
    private readonly joint: Fields & { m_maxLength: number },
    anchors: Anchors,
  ) {
    this.#line = new Line(joint, anchors);
  }

  prepare({ dtRatio }: TimeStep): void {
    const line = this.#line;
    line.place();
    if (line.length > TOLERANCES.linearSlop) line.push((this.joint.m_impulse *= dtRatio));
    else line.response = this.joint.m_impulse = 0;
  }

  correctVelocity(step: TimeStep): void {
    const { anchors, direction, length, response } = this.#line;
    const { m_impulse: before, m_maxLength: longest } = this.joint;
    anchors.readDrift(change);
    // It may take up its slack within the step.
    const excess =
      direction.x * change.x + direction.y * change.y + step.inv_dt * Math.min(length - longest, 0);
    this.joint.m_impulse = Math.min(before - inverseOf(response) * excess, 0);
    this.#line.push(this.joint.m_impulse - before);
  }

  correctPosition(): boolean {
    const length = this.#line.measure();
    const stretch = length - this.joint.m_maxLength;
    this.#line.shorten(length, clamp(stretch, 0, TOLERANCES.maxLinearCorrection));
    return stretch < TOLERANCES.linearSlop;
  }
}
