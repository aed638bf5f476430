import { add } from '../math/point.js';
import { velocityOnPath } from '../physics/path.js';
import { TICK } from '../sim/tick.js';
import type { TickInput } from './input.js';
import type { CoreRule, GameWorld } from './world.js';

/** Moves kinematic bodies along their paths. `began` has the tick at which each set out, by id. */
export const machines: CoreRule<{ began: Record<number, number> }> = {
  name: 'machines',
  start: () => ({ began: {} }),
  before({ bodies, state: { tick } }, state): void {
    const began: Record<number, number> = {};
    for (const { origin, body } of bodies.moving.ofKind('kinematic')) {
      if (origin.kind !== 'prop' || !origin.path) continue;
      began[origin.id] = state.began[origin.id] ?? tick;
      const seconds = (tick + 1 - began[origin.id]) * TICK;
      const { x, y } = velocityOnPath(origin, origin.path, body, seconds, TICK);
      body.setVelocity(x, y);
    }
    state.began = began;
  },
};

/** Every player's keys drive the motors. Call it after the rules, so that a motor that one has set runs in this tick. */
export function runMotors({ physics }: GameWorld, { players }: TickInput): void {
  physics.joints.drive(players.reduce((sum, { move }) => (move ? add(sum, move) : sum), { x: 0, y: 0 }));
}
