import { TICK } from '../../sim/tick.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { isHunting, settingsOf } from './prey.js';

/** Whether a wall or a ledge is next on the way. */
function isBlocked(world: RuleWorld, enemy: Entity, way: number): boolean {
  const { radius, height = 0, speed, acceleration = Infinity } = settingsOf(world, enemy);
  const ahead = { x: enemy.x + way * (1.1 * radius + speed * TICK), y: enemy.y };
  if (!world.settings.gravity) return !!world.raycast(enemy, ahead, { ignore: ['enemy', 'platform'] });
  if (enemy.wall === enemy.facing || !world.pathTo(enemy.id, ahead)) return true;
  // One that needs room to stop has to see the ledge sooner.
  const room = way * enemy.vx > 0 ? (enemy.vx * enemy.vx) / (2 * acceleration) : 0;
  if (room < radius / 2) return false;
  const x = enemy.x + way * room;
  const isOpen = !world.raycast(enemy, { x, y: enemy.y });
  return isOpen && !world.raycast({ x, y: enemy.y }, { x, y: enemy.y + 2 * (radius + room) + height / 2 });
}

/** Enemies whose `behaviour` is `patrol` walk the way that they face, and turn at walls and ledges. */
export const patrol = defineRule({
  name: 'patrol',
  before(world): void {
    for (const enemy of world.find('enemy')) {
      if (!isHunting(enemy) || settingsOf(world, enemy).behaviour !== 'patrol') continue;
      if (enemy.grounded === false && enemy.mode !== 'swim') continue;
      const way = enemy.facing === 'left' ? -1 : 1;
      const turns = isBlocked(world, enemy, way);
      // It turns on the spot, since the other way may be blocked too.
      world.drive(enemy.id, turns ? { aim: { x: enemy.x - way, y: enemy.y } } : { move: { x: way, y: 0 } });
    }
  },
});
