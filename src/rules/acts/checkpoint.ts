import { shapeBounds } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { isLivePlayer, touchesOf } from './touches.js';

/** By slot: the last checkpoint that its player touched, and where it returns to. */
type CheckpointState = Record<number, (Point & { id: number }) | undefined>;

/** In a sensor, but never with its feet below it. Beside a solid one, where the player touched it. */
function returnPlace(world: RuleWorld, body: Entity, player: Entity): Point {
  if (!body.sensor || !body.shape) return { x: player.x, y: player.y };
  const { gravity, player: settings } = world.settings;
  const { y, height } = shapeBounds(body.shape, body);
  return {
    x: body.x,
    y: gravity ? Math.min(body.y, y + height - (player.settings?.radius ?? settings.radius)) : body.y,
  };
}

export const checkpoint = defineRule<CheckpointState>({
  name: 'checkpoint',
  start: () => ({}),
  after(world, state, events): void {
    for (const { body, other } of touchesOf(world, events, 'checkpoint')) {
      if (!isLivePlayer(other) || state[other.slot]?.id === body.id) continue;
      state[other.slot] = { id: body.id, ...returnPlace(world, body, other) };
      world.announce('checkpoint', body.id, other.id);
    }
    if (!Object.keys(state).length) return;
    for (const { id, slot = -1, hp, settings } of world.find('player')) {
      const last = state[slot];
      if (!last || (hp && !events.some((event) => event.type === 'fell' && event.id === id))) continue;
      world.place(id, last);
      world.setVelocity(id, { x: 0, y: 0 });
      world.heal(id, settings?.hp ?? world.settings.player.hp);
      world.announce('respawn', id);
    }
  },
});
