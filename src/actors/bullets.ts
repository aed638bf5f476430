import { scale } from '../math/point.js';
import { rotate } from '../math/pose.js';
import type { BulletHit } from '../physics/contacts.js';
import { addActor, removeActor } from './cast.js';
import { about, type Actor, type Stage } from './stage.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';

export function shoot(stage: Stage, shooter: Actor): void {
  const { speed, interval } = stage.scene.bullet;
  const angle = shooter.heading;
  const { x: vx, y: vy } = rotate({ x: speed, y: 0 }, angle);
  // From the centre, not the muzzle: a muzzle can poke through a wall.
  const { x, y } = shooter.body;
  const bullet = addActor(stage, { id: stage.nextId++, kind: 'bullet', x, y, angle, vx, vy });
  stage.playerState.reload = Math.max(Math.round(interval * TICKS_PER_SECOND), 1);
  stage.events.push({ type: 'shot', ...about(bullet), angle });
}

export function resolveHits(stage: Stage, hits: BulletHit[]): void {
  const { damage, mass } = stage.scene.bullet;
  for (const { bullet: id, target: targetId, at } of hits) {
    const bullet = stage.actors.get(id);
    if (!bullet) continue;
    const velocity = { x: bullet.body.vx, y: bullet.body.vy };
    removeActor(stage, bullet);
    // An enemy that an earlier bullet of this tick killed is already gone, so it dies once.
    const target = targetId === undefined ? undefined : stage.actors.get(targetId);
    stage.events.push({ type: 'hit', ...at, ...(target && { id: targetId }) });
    if (target?.origin.kind === 'prop') target.body.push(scale(velocity, mass), at);
    if (target?.origin.kind !== 'enemy') continue;
    stage.hunting = Math.max(stage.hunting, 0);
    target.hp = Math.max(target.hp - damage, 0);
    if (target.hp > 0) continue;
    stage.events.push({ type: 'died', kind: 'enemy', ...about(target) });
    removeActor(stage, target);
  }
}
