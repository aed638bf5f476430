import { defineRule } from 'flingbox';

/** Ticks within which the next coin keeps a streak going. There are 60 to a second. */
const WINDOW = 60;
const STREAK = 3;
const BONUS = 5;

/** Three coins in quick succession bring a bonus. All that changes is in the state, so the rule saves and rewinds. */
export const combo = defineRule({
  name: 'combo',
  start: () => ({ streak: 0, lastAt: 0 }),
  after(world, state, events) {
    for (const event of events) {
      if (event.type !== 'pickup') continue;
      state.streak = world.tick - state.lastAt <= WINDOW ? state.streak + 1 : 1;
      state.lastAt = world.tick;
      if (state.streak % STREAK !== 0) continue;
      world.addScore(BONUS);
      world.emit('combo');
    }
  },
});
