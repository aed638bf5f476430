import type { CoreRule } from '../sim/world.js';

/** Reports the hardest meetings, for dust and shakes. */
export const impacts: CoreRule = {
  name: 'impacts',
  after(world): void {
    for (const { at, speed, ids } of world.notes.impacts) world.report({ type: 'impact', ...at, speed, ids });
  },
};
