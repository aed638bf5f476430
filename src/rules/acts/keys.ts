import { shapeBounds } from '../../geometry/shape.js';
import { grow, intersects } from '../../math/rect.js';
import { wordOf } from '../../scene/act-data.js';
import type { Entity } from '../entity.js';
import { defineRule } from '../public/rule.js';
import { isHero, touchesOf } from './touches.js';

/** By slot: the `key` of each key that its player holds. What the move keys drive counts as slot 0. */
type KeysState = Record<number, string[] | undefined>;

function adjoins(one: Entity, other: Entity): boolean {
  if (!one.shape || !other.shape || wordOf(one, 'key') !== wordOf(other, 'key')) return false;
  return intersects(grow(shapeBounds(one.shape, one), 1), shapeBounds(other.shape, other));
}

/** Keys and doors. A key opens every door with the same `key`, and is kept by the player who took it. */
export const keys = defineRule<KeysState>({
  name: 'keys',
  start: () => ({}),
  after(world, state, events): void {
    const tries: { door: Entity; hero: Entity }[] = [];
    const tryAll = (hero: Entity, doors: Entity[]): void => {
      for (const door of doors) if (door.acts === 'door') tries.push({ door, hero });
    };
    for (const { body, other } of touchesOf(world, events, 'key')) {
      if (!isHero(other)) continue;
      const { slot = 0 } = other;
      state[slot] = [...new Set([...(state[slot] ?? []), wordOf(body, 'key')])];
      world.announce('key', body.id, other.id);
      world.remove(body.id);
      // The player may be leaning on a door already.
      tryAll(other, world.touching(other.id));
    }
    for (const { body, other } of touchesOf(world, events, 'door')) if (isHero(other)) tryAll(other, [body]);
    for (const { door, hero } of tries) {
      if (!state[hero.slot ?? 0]?.includes(wordOf(door, 'key')) || !world.get(door.id)) continue;
      world.announce('door', door.id, hero.id);
      world.remove(door.id);
      // A door may be made of several tiles.
      tryAll(
        hero,
        world.find('door').filter((one) => adjoins(door, one)),
      );
    }
  },
});
