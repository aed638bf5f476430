import type { CoreRule } from '../sim/world.js';

export const motors: CoreRule = {
  name: 'motors',
  before({ physics }, _, { move = { x: 0, y: 0 } }): void {
    physics.joints.drive(move);
  },
};
