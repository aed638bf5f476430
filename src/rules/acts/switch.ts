import { latches, wordOf } from '../../scene/act-data.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { actingAs } from './touches.js';

/** The ids of the switches that are on, and of the doors that they have opened. */
type SwitchState = { on: number[]; open: number[] };

/** A character or a solid prop that is in a sensor and can move. */
function occupantOf(world: RuleWorld, { id }: Entity): Entity | undefined {
  return world
    .touching(id)
    .find(({ kind, type, sensor, mass }) => kind !== 'bullet' && !sensor && (mass || type === 'kinematic'));
}

/** An open door is a sensor, so it knows what stands in its way. */
export const pressureSwitch = defineRule<SwitchState>({
  name: 'switch',
  start: () => ({ on: [], open: [] }),
  after(world, state): void {
    const switches = actingAs(world, 'switch');
    if (!switches.length && !state.open.length) return;
    const on = switches.filter((one) => {
      const wasOn = state.on.includes(one.id);
      const by = occupantOf(world, one);
      const isOn = !!by || (wasOn && latches(one));
      if (isOn !== wasOn) world.announce('switch', one.id, by?.id);
      return isOn;
    });
    state.on = on.map(({ id }) => id);
    if (!on.length && !state.open.length) return;
    const wasOpen = new Set(state.open);
    state.open = [];
    for (const door of actingAs(world, 'door')) {
      const opener = on.find((one) => wordOf(one, 'key') === wordOf(door, 'key'));
      // A loose door would fall through the floor once it was no longer solid.
      const opens = !!opener && !door.sensor && !door.mass;
      const isOpen = wasOpen.has(door.id) ? !!opener || !!occupantOf(world, door) : opens;
      if (isOpen) state.open.push(door.id);
      if (isOpen === wasOpen.has(door.id)) continue;
      world.setSensor(door.id, isOpen);
      if (isOpen) world.announce('door', door.id, opener?.id);
    }
  },
});
