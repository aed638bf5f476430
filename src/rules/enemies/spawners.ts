import { about } from '../../sim/actor.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import type { CoreRule } from '../../sim/world.js';
import { addActor } from '../kinds.js';
import { huntingIn } from './hunt.js';

const AT_REST = { angle: 0, vx: 0, vy: 0 };

/** Spawners keep time by the hunt, so they rest while the enemies sleep. */
export const spawners: CoreRule = {
  name: 'spawners',
  after(world): void {
    const hunting = huntingIn(world);
    if (hunting < 0) return;
    for (const { x, y, every, limit } of world.scene.spawners) {
      const isDue = hunting % Math.round(every * TICKS_PER_SECOND) === 0;
      if (!isDue || world.bodies.moving.ofKind('enemy').size >= limit) continue;
      const enemy = addActor(world, { id: world.newId(), kind: 'enemy', name: '', x, y, ...AT_REST });
      world.report({ type: 'spawned', ...about(enemy) });
    }
  },
};
