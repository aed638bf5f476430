import { openEdgesOf } from '../scene/view.js';
import { about, type Actor } from '../sim/actor.js';
import { remove } from '../sim/edits.js';
import type { CoreRule, SimWorld } from '../sim/world.js';
import { isUnderLevels } from '../terrain/between-levels.js';
import { killEnemy } from './enemies/enemy.js';
import { setFlying } from './flight.js';
import { startOf } from './kinds.js';

function leave(world: SimWorld, actor: Actor): void {
  const { body, origin } = actor;
  if (origin.kind === 'enemy') return killEnemy(world, actor);
  if (origin.kind !== 'player') return remove(world, origin.id);
  world.report({ type: 'fell', ...about(actor) });
  world.physics.teleport(body, startOf(world, origin));
  body.setVelocity(0, 0);
  setFlying(world, actor, false);
  world.report({ type: 'returned', ...about(actor) });
}

/** What has passed an open edge is gone, unless gravity will bring it back. The player starts again. */
export const falls: CoreRule = {
  name: 'falls',
  after(world): void {
    const { bounds, gravity, map } = world.scene;
    const open = openEdgesOf(world.scene);
    if (!Object.values(open).includes(true)) return;
    for (const actor of world.bodies.actors.values()) {
      const { body } = actor;
      if (!body.awake || actor.held || !body.raw.isDynamic()) continue;
      const { x, y, reach } = body;
      const comesDown = gravity * body.raw.getGravityScale() > 0;
      const isOut =
        (open.bottom && y - reach > bounds.y + bounds.height) ||
        (open.bottom && map?.levels && isUnderLevels(map, { x, y: y - reach })) ||
        (open.top && y + reach < bounds.y && !comesDown) ||
        (open.left && x + reach < bounds.x) ||
        (open.right && x - reach > bounds.x + bounds.width);
      if (isOut) leave(world, actor);
    }
  },
};
