import { length } from '../math/point.js';
import { about } from '../sim/actor.js';
import { TICK } from '../sim/tick.js';
import type { CoreRule } from '../sim/world.js';
import { canFly, setFlying } from './flight.js';

/** Dragging and flinging. `held` pairs each grab's id with that of the actor that it holds. */
export const grabs: CoreRule<{ held: [number, number][] }> = {
  name: 'grabs',
  start: () => ({ held: [] }),
  before(world, state, input): void {
    const { actors } = world.bodies;
    const grips = (input.grabs ?? []).map(({ entity, ...grip }) => {
      const named = entity === undefined ? undefined : actors.get(entity);
      return { ...grip, body: named && canFly(named) ? named.body : undefined };
    });
    const released = new Set(state.held.map(([, id]) => actors.get(id)));
    state.held = [];
    for (const [id, body] of world.physics.drag(grips, TICK)) {
      const actor = actors.get(body.id);
      if (!actor) continue;
      state.held.push([id, body.id]);
      released.delete(actor);
      if (!actor.held) world.report({ type: 'grabbed', ...about(actor) });
      actor.held = true;
      setFlying(world, actor, true);
    }
    for (const actor of released) {
      if (!actor?.held) continue;
      actor.held = false;
      world.report({ type: 'flung', ...about(actor), speed: length(actor.body.vx, actor.body.vy) });
    }
  },
};
