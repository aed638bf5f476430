import { addActor } from './cast.js';
import { about, type Stage } from './stage.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';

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
