import { about } from '../sim/actor.js';
import type { CoreRule } from '../sim/world.js';
import { killEnemy } from './enemies/enemy.js';
import { setFlying } from './flight.js';
import { startOf } from './kinds.js';

/** In side view the map has no floor of its own. What falls out is gone, but the player starts again. */
export const falls: CoreRule = {
  name: 'falls',
  after(world): void {
    const { y, height } = world.scene.bounds;
    for (const actor of world.bodies.actors.values()) {
      const { body, origin } = actor;
      if (!body.awake || actor.held || body.y - body.reach <= y + height) continue;
      if (origin.kind === 'player') {
        world.physics.teleport(body, startOf(world, origin));
        body.setVelocity(0, 0);
        setFlying(world, actor, false);
        world.report({ type: 'returned', ...about(actor) });
      } else if (origin.kind === 'enemy') killEnemy(world, actor);
      else world.bodies.remove(actor);
    }
  },
};
