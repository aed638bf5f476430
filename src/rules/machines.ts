import { add } from '../math/point.js';
import { velocityOnPath } from '../physics/path.js';
import { TICK } from '../sim/tick.js';
import type { CoreRule } from './world.js';

/** Runs motors, and moves kinematic bodies along their paths. `began` has the tick at which each set out, by id. */
export const machines: CoreRule<{ began: Record<number, number> }> = {
  name: 'machines',
  start: () => ({ began: {} }),
  before({ bodies, physics, state: { tick } }, state, { players }): void {
    const began: Record<number, number> = {};
    for (const { origin, body } of bodies.moving.ofKind('kinematic')) {
      if (origin.kind !== 'prop' || !origin.path) continue;
      began[origin.id] = state.began[origin.id] ?? tick;
      const seconds = (tick + 1 - began[origin.id]) * TICK;
      const { x, y } = velocityOnPath(origin, origin.path, body, seconds, TICK);
      body.setVelocity(x, y);
    }
    state.began = began;
    // Every player's keys drive the motors.
    physics.joints.drive(players.reduce((sum, { move }) => (move ? add(sum, move) : sum), { x: 0, y: 0 }));
  },
};
