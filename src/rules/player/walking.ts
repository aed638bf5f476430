import { limitLength } from '../../math/point.js';
import type { CoreRule } from '../../sim/world.js';
import { controlsOf, playerIn } from './player.js';

/** The player as seen from above. It starts and stops at once. */
export const walking: CoreRule = {
  name: 'walking',
  before(world, _, input): void {
    const player = playerIn(world);
    if (!player || player.flying) return;
    const { x, y } = limitLength(controlsOf(player, input).move, 1);
    const { speed } = world.scene.player;
    player.body.setVelocity(x * speed, y * speed);
  },
};
