import { shapeBounds } from '../../geometry/shape.js';
import { grow, intersects } from '../../math/rect.js';
import { wordOf } from '../../scene/act-data.js';
import type { Entity } from '../entity.js';
import { defineRule } from '../public/rule.js';
import { announce, isHero, touchesOf } from './touches.js';

export type KeysState = { keys?: string[] };

function adjoins(one: Entity, other: Entity): boolean {
  if (!one.shape || !other.shape || wordOf(one, 'key') !== wordOf(other, 'key')) return false;
  return intersects(grow(shapeBounds(one.shape, one), 1), shapeBounds(other.shape, other));
}

/** Keys and doors. A key opens every door with the same `key`, and is kept. */
export const keys = defineRule<KeysState>({
  name: 'keys',
  start: () => ({}),
  after(world, state, events): void {
    const doors: Entity[] = [];
    for (const { body, other } of touchesOf(world, events, 'key')) {
      if (!isHero(other)) continue;
      state.keys = [...new Set([...(state.keys ?? []), wordOf(body, 'key')])];
      announce(world, body);
      world.remove(body.id);
      // The player may be leaning on a door already.
      doors.push(...world.touching(other.id).filter(({ acts }) => acts === 'door'));
    }
    for (const { body, other } of touchesOf(world, events, 'door')) if (isHero(other)) doors.push(body);
    for (const door of doors) {
      if (!state.keys?.includes(wordOf(door, 'key')) || !world.get(door.id)) continue;
      announce(world, door);
      world.remove(door.id);
      // A door may be made of several tiles.
      doors.push(...world.find('door').filter((one) => one.acts === 'door' && adjoins(door, one)));
    }
  },
});
