import { length } from '../math/point.js';
import { addActor } from './cast.js';
import { keepApart, type Walker } from './crowd.js';
import { setFlying } from './flight.js';
import { hurtPlayer } from './player.js';
import { about, type Actor, type Stage, TICK, TICKS_PER_SECOND } from './stage.js';

/** Walking enemies keep this many radii between their centres. */
const SPACING = 2.15;

function canBite(stage: Stage, enemy: Actor, player: Actor): boolean {
  const { rangeX, rangeY } = stage.scene.enemy;
  const [from, to] = [enemy.body, player.body];
  return (
    Math.abs(to.x - from.x) < rangeX && Math.abs(to.y - from.y) < rangeY && !stage.physics.isBlocked(from, to)
  );
}

/** Before the step. */
export function steerEnemies(stage: Stage): void {
  const { scene } = stage;
  const { speed, radius, damage } = scene.enemy;
  const prey = stage.player?.hp && stage.hunting >= 0 ? stage.player : undefined;
  // No walk or shove is this fast, so something has knocked the enemy flying.
  const knocked = Math.max(speed, radius) + scene.player.speed / 2;
  const walkers: (Walker & { actor: Actor })[] = [];
  let biting = 0;

  for (const actor of stage.enemies) {
    const { body } = actor;
    const { x, y } = body;
    const dx = (stage.player?.body.x ?? x) - x;
    const dy = (stage.player?.body.y ?? y) - y;
    if (dx) actor.heading = dx < 0 ? Math.PI : 0;
    if (length(body.vx, body.vy) > knocked) setFlying(stage, actor, true);
    if (actor.flying) continue;
    const walker = { actor, id: body.id, x, y, rank: length(dx, dy), vx: 0, vy: 0 };
    walkers.push(walker);
    if (!prey) continue;
    if (canBite(stage, actor, prey)) {
      biting++;
    } else if (walker.rank) {
      walker.vx = (dx / walker.rank) * speed;
      walker.vy = (dy / walker.rank) * speed;
    }
  }

  keepApart(walkers, radius * SPACING, Math.max(speed, radius));
  for (const { actor, vx, vy } of walkers) actor.body.setVelocity(vx, vy);
  hurtPlayer(stage, biting * damage * TICK);
}

export function spawnEnemies(stage: Stage): void {
  if (stage.hunting < 0) return;
  stage.hunting++;
  for (const { x, y, every, limit } of stage.scene.spawners) {
    if (stage.hunting % Math.round(every * TICKS_PER_SECOND) !== 0 || stage.enemies.size >= limit) continue;
    const enemy = addActor(stage, {
      id: stage.nextId++,
      kind: 'enemy',
      name: '',
      x,
      y,
      angle: 0,
      vx: 0,
      vy: 0,
    });
    stage.events.push({ type: 'spawned', ...about(enemy) });
  }
}
