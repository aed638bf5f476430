// What the chase and the bite agree on.
import { length } from '../../math/point.js';
import type { Settings } from '../../scene/settings.js';
import { TICK } from '../../sim/tick.js';
import type { Entity } from '../entity.js';
import type { RuleWorld } from '../public/rule.js';

/** Two bodies are as good as touching at this many times the sum of their radii. */
const TOUCHING = 1.01;
export const COVER = { only: ['wall', 'tree'] };

/** A living player, with its radius. */
export type Prey = Entity & { radius: number };

export function preyIn(world: RuleWorld): Prey[] {
  const players = world.find('player').filter(({ kind, hp }) => kind === 'player' && hp);
  return players.map((player) =>
    Object.assign(player, { radius: player.settings?.radius ?? world.settings.player.radius }),
  );
}

export function isHunting({ kind, asleep, mode }: Entity): boolean {
  return kind === 'enemy' && !asleep && mode !== 'knockback';
}

export function settingsOf(world: RuleWorld, { settings }: Entity): Settings['enemy'] {
  return settings ? { ...world.settings.enemy, ...settings } : world.settings.enemy;
}

export function canBite(world: RuleWorld, enemy: Entity, prey: Prey): boolean {
  const { rangeX, rangeY, radius, speed } = settingsOf(world, enemy);
  const [dx, dy] = [Math.abs(prey.x - enemy.x), Math.abs(prey.y - enemy.y)];
  // Whatever its range, it stops where one more step would shove the player.
  const touching = (radius + prey.radius) * TOUCHING + speed * TICK;
  const isNear = (dx < rangeX && dy < rangeY) || length(dx, dy) < touching;
  return isNear && !world.raycast(enemy, prey, COVER);
}
