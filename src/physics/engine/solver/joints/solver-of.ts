// planck's joint keeps its settings and its impulses, and its solver reads them in each step. So a solver has no state.
import type { Joint } from 'planck';
import type { Point } from '../../../../math/point.js';
import type { JointSolver, SolverBody } from '../records.js';
import { Anchors } from './anchors.js';
import { Grip } from './grip.js';
import { Hinge } from './hinge.js';
import { Slider } from './slider.js';
import { Rope, Strut } from './spans.js';
import { Weld } from './weld.js';
import { Wheel } from './wheel.js';

/** Each names the fields of planck's joint that it needs, which the published types hide. */
const SOLVERS: Record<string, (new (joint: never, anchors: Anchors) => JointSolver) | undefined> = {
  'revolute-joint': Hinge,
  'prismatic-joint': Slider,
  'distance-joint': Strut,
  'rope-joint': Rope,
  'weld-joint': Weld,
  'wheel-joint': Wheel,
};

type Fields = Joint & { m_localAnchorA: Point; m_localAnchorB: Point; m_frequencyHz?: number };

export function solverOf(joint: Joint, a: SolverBody, b: SolverBody): JointSolver {
  const type = joint.getType();
  if (type === 'mouse-joint') return new Grip(joint, b);
  const { m_localAnchorA, m_localAnchorB, m_frequencyHz: frequency } = joint as Fields;
  const Solver = SOLVERS[type];
  if (!Solver || (Solver === Weld && frequency) || (Solver === Wheel && !frequency))
    throw new Error(`the simulation cannot solve this ${type}`);
  return new Solver(joint as never, new Anchors(a, b, m_localAnchorA, m_localAnchorB));
}
