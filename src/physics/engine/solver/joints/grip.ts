import type { Body, Joint, TimeStep } from 'planck';
import type { Point } from '../../../../math/point.js';
import type { JointSolver, SolverBody } from '../records.js';

/** Where planck's joints read and write a body while they are solved. */
type Notes = Body & { c_position: { c: Point; a: number }; c_velocity: { v: Point; w: number } };

/** A pointer's joint, left to planck since there are so few. It changes nothing but the velocity of its body B. */
export class Grip implements JointSolver {
  constructor(
    private readonly joint: Joint,
    private readonly body: SolverBody,
  ) {}

  prepare(step: TimeStep): void {
    this.#run('initVelocityConstraints', step);
  }

  correctVelocity(step: TimeStep): void {
    this.#run('solveVelocityConstraints', step);
  }

  correctPosition(): boolean {
    return true;
  }

  #run(method: 'initVelocityConstraints' | 'solveVelocityConstraints', step: TimeStep): void {
    const { body, joint } = this;
    const { c_position: position, c_velocity: velocity } = joint.getBodyB() as Notes;
    position.c.x = body.x;
    position.c.y = body.y;
    position.a = body.angle;
    velocity.v.x = body.vx;
    velocity.v.y = body.vy;
    velocity.w = body.spin;
    joint[method](step);
    body.vx = velocity.v.x;
    body.vy = velocity.v.y;
    body.spin = velocity.w;
  }
}
