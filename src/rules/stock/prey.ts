// What the chase and the bite agree on.
import { distance, length, type Point } from '../../math/point.js';
import { halfHeightOf } from '../../scene/parts.js';
import type { Settings } from '../../scene/settings.js';
import { TICK } from '../../sim/tick.js';
import type { Entity } from '../entity.js';
import type { RuleWorld } from '../public/rule.js';

/** Two bodies are as good as touching at this many times the sum of their radii. */
const TOUCHING = 1.01;
export const COVER = { only: ['wall', 'tree'] };

/** A living player, with the settings that enemies go by. `trunk` is half of its height beyond a ball's, and `recovery` its `invulnerable`. */
export type Prey = Entity & { radius: number; trunk: number; stomp?: boolean; recovery: number };

export function preyIn(world: RuleWorld): Prey[] {
  const players = world.find('player').filter(({ kind, hp }) => kind === 'player' && hp);
  return players.map((player) => {
    const settings = { ...world.settings.player, ...player.settings };
    const { radius, stomp, invulnerable: recovery = 0 } = settings;
    return Object.assign(player, { radius, trunk: halfHeightOf(settings) - radius, stomp, recovery });
  });
}

export function isHunting({ kind, asleep, mode }: Entity): boolean {
  return kind === 'enemy' && !asleep && mode !== 'knockback';
}

export function settingsOf(world: RuleWorld, { settings }: Entity): Settings['enemy'] {
  return settings ? { ...world.settings.enemy, ...settings } : world.settings.enemy;
}

export function canBite(world: RuleWorld, enemy: Entity, prey: Prey): boolean {
  const settings = settingsOf(world, enemy);
  const { rangeX, rangeY, radius, speed } = settings;
  // Nearly all of a crowd is far away.
  if (Math.abs(prey.x - enemy.x) > Math.max(rangeX, 2 * (radius + prey.radius) + speed * TICK)) return false;
  const trunks = prey.trunk + (halfHeightOf(settings) - radius);
  const [dx, dy] = [Math.abs(prey.x - enemy.x), Math.max(Math.abs(prey.y - enemy.y) - trunks, 0)];
  // Whatever its range, it stops where one more step would shove the player.
  const touching = (radius + prey.radius) * TOUCHING + speed * TICK;
  const isNear = (dx < rangeX && dy < rangeY) || length(dx, dy) < touching;
  return isNear && !world.raycast(enemy, prey, COVER);
}

export const nearestFirst = (players: Prey[], from: Point): Prey[] =>
  players.length > 1 ? players.toSorted((a, b) => distance(from, a) - distance(from, b)) : players;
