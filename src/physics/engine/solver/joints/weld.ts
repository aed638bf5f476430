import { type TimeStep } from 'planck';
import { TOLERANCES } from '../../tolerances.js';
import type { JointSolver } from '../records.js';
import type { Anchors } from './anchors.js';
import { Response, Triple } from './matrix.js';

type Fields = { m_impulse: Triple; m_referenceAngle: number };

const change = new Triple();
const response = new Response();

/** Always rigid. */
export class Weld implements JointSolver {
  /** The inverse of its response. */
  readonly #mass = new Response();

  constructor(
    private readonly joint: Fields,
    private readonly anchors: Anchors,
  ) {}

  prepare({ dtRatio }: TimeStep): void {
    const { anchors } = this;
    const total = this.joint.m_impulse;
    anchors.place();
    anchors.measure(this.#mass);
    this.#mass.invert();
    change.x = total.x *= dtRatio;
    change.y = total.y *= dtRatio;
    change.z = total.z *= dtRatio;
    anchors.push(change);
  }

  correctVelocity(): void {
    const { xx, xy, xz, yy, yz, zz } = this.#mass;
    const total = this.joint.m_impulse;
    this.anchors.readDrift(change);
    const { x, y, z } = change;
    total.x += change.x = -(xx * x + xy * y + xz * z);
    total.y += change.y = -(xy * x + yy * y + yz * z);
    total.z += change.z = -(xz * x + yz * y + zz * z);
    this.anchors.push(change);
  }

  correctPosition(): boolean {
    const { anchors } = this;
    anchors.place();
    anchors.measure(response);
    const x = (change.x = anchors.gapX);
    const y = (change.y = anchors.gapY);
    const bend = (change.z = anchors.b.angle - anchors.a.angle - this.joint.m_referenceAngle);
    if (response.zz > 0) response.cancelThree(change);
    else response.cancelTwo(change);
    anchors.shift(change);
    return Math.sqrt(x * x + y * y) <= TOLERANCES.linearSlop && Math.abs(bend) <= TOLERANCES.angularSlop;
  }
}
