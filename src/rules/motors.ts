import { clamp } from '../math/point.js';
import type { CoreRule } from '../sim/world.js';

/** Right and up run a motor forwards. */
export const motors: CoreRule = {
  name: 'motors',
  before({ physics }, _, { move = { x: 0, y: 0 } }): void {
    physics.joints.drive({
      always: 1,
      'left-right': clamp(move.x, -1, 1),
      'up-down': clamp(0 - move.y, -1, 1),
    });
  },
};
