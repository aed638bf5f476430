import { distance } from '../../math/point.js';
import { TICK } from '../../sim/tick.js';
import type { Entity } from '../entity.js';
import { defineRule } from '../public/rule.js';
import { canBite, isHunting, type Prey, preyIn, settingsOf } from './prey.js';

/** One that can stomp is safe while it is in the air over an enemy. */
function isStomping({ stomp, grounded, y, trunk, radius }: Prey, enemy: Entity): boolean {
  return !!stomp && grounded === false && y + trunk + radius < enemy.y;
}

/**
 * Each enemy hurts the nearest player in its range. A player is hurt once in a tick, by the sum. A bite that makes it
 * invulnerable takes the damage of all that time at once.
 */
export const bite = defineRule({
  name: 'bite',
  before(world): void {
    const players = preyIn(world).filter(({ invulnerable }) => !invulnerable);
    if (!players.length || world.settings.peaceful) return;
    const bites = new Map<number, { damage: number; by: number; seconds: number }>();
    for (const enemy of world.find('enemy')) {
      let victim: (typeof players)[number] | undefined;
      if (isHunting(enemy))
        for (const prey of players)
          if (
            (!victim || distance(enemy, prey) < distance(enemy, victim)) &&
            canBite(world, enemy, prey) &&
            !isStomping(prey, enemy)
          )
            victim = prey;
      if (!victim) continue;
      const sum = bites.get(victim.id) ?? {
        damage: 0,
        by: enemy.id,
        seconds: Math.max(TICK, victim.recovery),
      };
      sum.damage += settingsOf(world, enemy).damage;
      bites.set(victim.id, sum);
    }
    for (const [id, { damage, by, seconds }] of bites) world.hurt(id, damage * seconds, by);
  },
});
