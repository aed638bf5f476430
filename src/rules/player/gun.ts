import { rotate } from '../../math/pose.js';
import { atan2 } from '../../math/trig.js';
import { about, type Actor } from '../../sim/actor.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { addActor } from '../kinds.js';
import { controlsOf, playerIn } from './player.js';

/** Pixels. An aim nearer to the player's centre than this has no direction. */
const OWN_CENTER = 1e-6;

function shoot(world: SimWorld, { body, heading: angle }: Actor): void {
  const { x: vx, y: vy } = rotate({ x: world.scene.bullet.speed, y: 0 }, angle);
  // From the centre, not the muzzle: a muzzle can poke through a wall.
  const bullet = addActor(world, { id: world.newId(), kind: 'bullet', x: body.x, y: body.y, angle, vx, vy });
  world.report({ type: 'shot', ...about(bullet), angle });
}

/** Aiming and shooting. `reload` is the ticks until the next shot. */
export const gun: CoreRule<{ reload: number }> = {
  name: 'gun',
  start: () => ({ reload: 0 }),
  before(world, state, input): void {
    const player = playerIn(world);
    if (!player) return;
    const { aim, fire } = controlsOf(player, input);
    const { x, y } = player.body;
    const aimsAtSelf = !!aim && Math.abs(aim.x - x) < OWN_CENTER && Math.abs(aim.y - y) < OWN_CENTER;
    if (aim && !aimsAtSelf) player.heading = atan2(aim.y - y, aim.x - x);
    if (state.reload > 0) state.reload--;
    if (!fire || aimsAtSelf || state.reload > 0) return;
    shoot(world, player);
    state.reload = Math.max(Math.round(world.scene.bullet.interval * TICKS_PER_SECOND), 1);
  },
};
