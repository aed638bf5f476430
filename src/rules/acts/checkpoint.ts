import { shapeBounds } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { announce, isLivePlayer, touchesOf } from './touches.js';

export type CheckpointState = { last?: Point & { id: number } };

/** In a sensor, but never with its feet below it. Beside a solid one, where the player touched it. */
function returnPlace(world: RuleWorld, body: Entity, player: Entity): Point {
  if (!body.sensor || !body.shape) return { x: player.x, y: player.y };
  const { gravity, player: settings } = world.settings;
  const { y, height } = shapeBounds(body.shape, body);
  return { x: body.x, y: gravity ? Math.min(body.y, y + height - settings.radius) : body.y };
}

export const checkpoint = defineRule<CheckpointState>({
  name: 'checkpoint',
  start: () => ({}),
  after(world, state, events): void {
    for (const { body, other } of touchesOf(world, events, 'checkpoint')) {
      if (!isLivePlayer(other) || state.last?.id === body.id) continue;
      state.last = { id: body.id, ...returnPlace(world, body, other) };
      announce(world, body);
    }
    const player = state.last && world.find('player').find(({ kind }) => kind === 'player');
    if (!state.last || !player || (player.hp && !events.some(({ type }) => type === 'fell'))) return;
    const { x, y } = state.last;
    world.place(player.id, { x, y });
    world.setVelocity(player.id, { x: 0, y: 0 });
    world.heal(player.id, world.settings.player.hp);
    world.emit('respawn', { id: player.id, x, y });
  },
});
