import { wordOf } from '../../scene/act-data.js';
import { defineRule } from '../public/rule.js';
import { announce, isLivePlayer, touchesOf } from './touches.js';

export type KeysState = { keys?: string[] };

/** Keys and doors. A key opens every door with the same `key`, and is kept. */
export const keys = defineRule<KeysState>({
  name: 'keys',
  start: () => ({}),
  after(world, state, events): void {
    const doors = [];
    for (const { body, other } of touchesOf(world, events, 'key')) {
      if (!isLivePlayer(other)) continue;
      state.keys = [...new Set([...(state.keys ?? []), wordOf(body, 'key')])];
      announce(world, body);
      world.remove(body.id);
      // The player may be leaning on a door already.
      doors.push(...world.touching(other.id).filter(({ acts }) => acts === 'door'));
    }
    for (const { body, other } of touchesOf(world, events, 'door')) if (isLivePlayer(other)) doors.push(body);
    for (const door of doors) {
      if (!state.keys?.includes(wordOf(door, 'key')) || !world.get(door.id)) continue;
      announce(world, door);
      world.remove(door.id);
    }
  },
});
