import { length, scale, subtract } from '../math/point.js';
import { drop } from '../sim/edits.js';
import { hurt } from './characters/health.js';
import { doneBy } from './events.js';
import type { CoreRule } from './world.js';

/** A bullet ends at its first hit, which pushes a prop and hurts a character. */
export const bullets: CoreRule = {
  name: 'bullets',
  after(world): void {
    const { damage, mass } = world.settings.bullet;
    const { actors } = world.bodies;
    for (const { probe, target: id, at } of world.notes?.hits ?? []) {
      const bullet = actors.get(probe);
      if (bullet?.origin.kind !== 'bullet') continue;
      const { by } = bullet.origin;
      const velocity = { x: bullet.body.vx, y: bullet.body.vy };
      drop(world, probe);
      // An enemy that an earlier bullet of this tick killed is already gone, so it dies once.
      const target = id === undefined ? undefined : actors.get(id);
      world.report({ type: 'hit', ...at, ...(target && { id }), ...doneBy(by) });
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
      const character = target && world.characters.get(target.origin.id);
      if (character) hurt(world, character, damage, by ?? probe, subtract(character.body, velocity));
      else target?.body.push(scale(velocity, mass), at);
    }
  },
};
