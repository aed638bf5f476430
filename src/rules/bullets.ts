import { length, scale } from '../math/point.js';
import { dropActor } from '../sim/edits.js';
import type { CoreRule } from '../sim/world.js';
import { hurtEnemy } from './enemies/enemy.js';

/** A bullet ends at its first hit, which pushes a prop and hurts an enemy. */
export const bullets: CoreRule = {
  name: 'bullets',
  after(world): void {
    const { damage, mass } = world.scene.bullet;
    const { actors } = world.bodies;
    for (const { probe, target: id, at } of world.notes.hits) {
      const bullet = actors.get(probe);
      if (!bullet) continue;
      const velocity = { x: bullet.body.vx, y: bullet.body.vy };
      dropActor(world, bullet);
      // An enemy that an earlier bullet of this tick killed is already gone, so it dies once.
      const target = id === undefined ? undefined : actors.get(id);
      world.report({ type: 'hit', ...at, ...(target && { id }) });
      if (id && world.bodies.isWatched(id)) {
        const speed = length(velocity.x, velocity.y);
        world.report({
          type: 'collided',
          ids: [id, probe].sort((a, b) => a - b),
          speed,
          impulse: mass * speed,
          ...at,
        });
      }
      if (target?.origin.kind === 'prop') target.body.push(scale(velocity, mass), at);
      if (target?.origin.kind === 'enemy') hurtEnemy(world, target, damage);
    }
  },
};
