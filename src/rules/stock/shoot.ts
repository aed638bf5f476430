import { distance } from '../../math/point.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { defineRule } from '../public/rule.js';
import { COVER, isHunting, nearestFirst, preyIn, settingsOf } from './prey.js';

/**
 * Enemies with `shootEvery` shoot at the nearest player in sight. `aimed` is, by id, the ticks that each has had one in
 * sight since its last shot.
 */
export const shoot = defineRule<{ aimed: Record<number, number> }>({
  name: 'shoot',
  start: () => ({ aimed: {} }),
  before(world, state): void {
    const players = preyIn(world);
    const { aimed } = state;
    state.aimed = {};
    for (const enemy of world.find('enemy')) {
      const { shootEvery } = settingsOf(world, enemy);
      if (shootEvery === undefined) continue;
      const { id, x, y } = enemy;
      const prey =
        isHunting(enemy) && nearestFirst(players, enemy).find((one) => !world.raycast(enemy, one, COVER));
      const ticks = (aimed[id] ?? 0) + (prey ? 1 : 0);
      if (prey && ticks >= Math.round(shootEvery * TICKS_PER_SECOND)) {
        const share = world.settings.bullet.speed / (distance(enemy, prey) || 1);
        world.add({ kind: 'bullet', x, y, vx: (prey.x - x) * share, vy: (prey.y - y) * share, by: id });
      } else if (ticks) state.aimed[id] = ticks;
    }
  },
});
