import { about, type Actor } from '../../sim/actor.js';
import { dropActor } from '../../sim/edits.js';
import type { SimWorld } from '../../sim/world.js';
import { wakeEnemies } from './hunt.js';

export function killEnemy(world: SimWorld, enemy: Actor): void {
  world.report({ type: 'died', kind: 'enemy', ...about(enemy) });
  dropActor(world, enemy);
}

export function hurtEnemy(world: SimWorld, enemy: Actor, damage: number): void {
  wakeEnemies(world);
  enemy.hp = Math.max(enemy.hp - damage, 0);
  if (enemy.hp === 0) killEnemy(world, enemy);
}
