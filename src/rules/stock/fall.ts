import { defineRule } from '../public/rule.js';

/** What has left by an open edge is gone, and a player starts again. */
export const fall = defineRule({
  name: 'fall',
  after(world, _, events): void {
    for (const event of events) {
      if (event.type === 'fell') world.returnToStart(event.id);
      if (event.type !== 'exited') continue;
      const hp = world.get(event.id)?.hp;
      if (hp) world.hurt(event.id, hp);
      world.remove(event.id);
    }
  },
});
