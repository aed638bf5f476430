import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { defineRule } from '../public/rule.js';

/** Spawners add enemies. `ticks` is the time that they keep, which stands still while the enemies sleep. */
export const spawn = defineRule({
  name: 'spawn',
  start: () => ({ ticks: 0 }),
  after(world, state): void {
    if (world.enemiesAsleep || !world.spawners.length) return;
    state.ticks++;
    for (const { x, y, every, limit } of world.spawners) {
      if (state.ticks % Math.round(every * TICKS_PER_SECOND)) continue;
      if (world.find('enemy').filter(({ kind }) => kind === 'enemy').length < limit)
        world.add({ kind: 'enemy', x, y });
    }
  },
});
