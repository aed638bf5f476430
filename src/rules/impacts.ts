import { FIRST_OBJECT_ID } from '../scene/map-objects.js';
import type { CoreRule } from '../sim/world.js';

/** Reports the hardest meetings, for dust and shakes. */
export const impacts: CoreRule = {
  name: 'impacts',
  after(world): void {
    for (const { at, speed, ids } of world.notes.impacts) {
      // Programs know a map's object as 0 in this event. `collided` says which it is.
      world.report({ type: 'impact', ...at, speed, ids: ids.map((id) => (id < FIRST_OBJECT_ID ? id : 0)) });
    }
  },
};
