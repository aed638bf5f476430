import { velocityOnPath } from '../physics/path.js';
import { TICK } from '../sim/tick.js';
import type { CoreRule } from '../sim/world.js';

/** Moves kinematic bodies along their paths. `began` has the tick at which each set out, by id. */
export const paths: CoreRule<{ began?: Record<number, number> }> = {
  name: 'paths',
  start: () => ({}),
  before({ bodies, state: { tick } }, state): void {
    const began: Record<number, number> = {};
    for (const { origin, body } of bodies.moving.ofKind('kinematic')) {
      if (origin.kind !== 'prop' || !origin.path) continue;
      began[origin.id] = state.began?.[origin.id] ?? tick;
      const seconds = (tick + 1 - began[origin.id]) * TICK;
      const { x, y } = velocityOnPath(origin, origin.path, body, seconds, TICK);
      body.setVelocity(x, y);
    }
    if (Object.keys(began).length) state.began = began;
    else delete state.began;
  },
};
