import { distance } from '../../math/point.js';
import { TICK } from '../../sim/tick.js';
import { defineRule } from '../public/rule.js';
import { canBite, isHunting, preyIn, settingsOf } from './prey.js';

/** Each enemy hurts the nearest player in its range. A player is hurt once in a tick, by the sum. */
export const bite = defineRule({
  name: 'bite',
  before(world): void {
    const players = preyIn(world);
    if (!players.length || world.settings.peaceful) return;
    const bites = new Map<number, { damage: number; by: number }>();
    for (const enemy of world.find('enemy')) {
      let victim: (typeof players)[number] | undefined;
      if (isHunting(enemy))
        for (const prey of players)
          if ((!victim || distance(enemy, prey) < distance(enemy, victim)) && canBite(world, enemy, prey))
            victim = prey;
      if (!victim) continue;
      const sum = bites.get(victim.id) ?? { damage: 0, by: enemy.id };
      sum.damage += settingsOf(world, enemy).damage;
      bites.set(victim.id, sum);
    }
    for (const [id, { damage, by }] of bites) world.hurt(id, damage * TICK, by);
  },
});
