import { shapeBounds } from '../../geometry/shape.js';
import type { Point } from '../../math/point.js';
import { halfHeightOf } from '../../scene/parts.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { footingNear } from './footing.js';
import { isLivePlayer, touchesOf } from './touches.js';

/** By slot: the last checkpoint that its player touched, and where it returns to, unless that is its start. */
type CheckpointState = Record<number, { id: number; place?: Point } | undefined>;

/** In a sensor, or beside a solid one where the player touched it. In side view, on the nearest footing to that. */
function returnPlace(world: RuleWorld, body: Entity, player: Entity): Point | undefined {
  const { x, y } = body.sensor ? body : player;
  if (!world.settings.gravity) return { x, y };
  const settings = { ...world.settings.player, ...player.settings };
  const half = halfHeightOf(settings);
  const zone = body.sensor && body.shape && shapeBounds(body.shape, body);
  // Its feet are never below the sensor, where the floor may be.
  const point = { x, y: zone ? Math.min(y, zone.y + zone.height - half) : y };
  return footingNear(world, point, { radius: settings.radius, half });
}

export const checkpoint = defineRule<CheckpointState>({
  name: 'checkpoint',
  start: () => ({}),
  after(world, state, events): void {
    for (const { body, other } of touchesOf(world, events, 'checkpoint')) {
      if (!isLivePlayer(other) || state[other.slot]?.id === body.id) continue;
      const place = returnPlace(world, body, other) ?? state[other.slot]?.place;
      state[other.slot] = { id: body.id, ...(place && { place }) };
      world.announce('checkpoint', body.id, other.id);
    }
    if (!Object.keys(state).length) return;
    for (const { id, slot = -1, hp, settings } of world.find('player')) {
      const last = state[slot];
      if (!last || (hp && !events.some((event) => event.type === 'fell' && event.id === id))) continue;
      if (last.place) world.place(id, last.place);
      else if (!hp) world.returnToStart(id);
      world.setVelocity(id, { x: 0, y: 0 });
      world.heal(id, settings?.hp ?? world.settings.player.hp);
      world.announce('respawn', id);
    }
  },
});
