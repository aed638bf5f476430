import { openEdgesOf } from '../scene/view.js';
import { about } from '../sim/actor.js';
import { isUnderLevels } from '../terrain/between-levels.js';
import { isHeld } from './hands.js';
import type { CoreRule } from './world.js';

/** Reports what has passed an open edge, unless gravity will bring it back. `outside` has the ids of those that were reported. */
export const edges: CoreRule<{ outside: number[] }> = {
  name: 'edges',
  start: () => ({ outside: [] }),
  after(world, state): void {
    const { gravity } = world.settings;
    const { bounds, map, edges } = world.bodies.parts.base;
    const open = openEdgesOf({ edges, gravity });
    if (!open.bottom && !open.top && !open.left && !open.right) return;
    const outside = world.bodies.awake.filter(({ body }) => {
      const { x, y, reach, raw } = body;
      const isOut =
        (open.bottom && y - reach > bounds.y + bounds.height) ||
        (open.bottom && map?.levels && isUnderLevels(map, { x, y: y - reach })) ||
        (open.top && y + reach < bounds.y && gravity * raw.getGravityScale() <= 0) ||
        (open.left && x + reach < bounds.x) ||
        (open.right && x - reach > bounds.x + bounds.width);
      return isOut && raw.isDynamic() && !isHeld(world.state, body.id);
    });
    if (!outside.length && !state.outside.length) return;
    const reported = new Set(state.outside);
    for (const actor of outside.sort((a, b) => a.order - b.order))
      if (!reported.has(actor.origin.id))
        world.report({ type: actor.origin.kind === 'player' ? 'fell' : 'exited', ...about(actor) });
    state.outside = outside.map(({ origin }) => origin.id);
  },
};
