import { numberOf } from '../../scene/act-data.js';
import { defineRule } from '../public/rule.js';
import { actingAs, touchesOf } from './touches.js';

/** It reads the speed in every tick, so `setData` stops or reverses a belt. */
export const conveyor = defineRule({
  name: 'conveyor',
  before(world): void {
    for (const belt of actingAs(world, 'conveyor'))
      world.setSurfaceSpeed(belt.id, numberOf(belt, 'speed', world.settings));
  },
  after(world, _, events): void {
    for (const { body, other } of touchesOf(world, events, 'conveyor'))
      if (other?.mass) world.announce('conveyor', body.id, other.id);
  },
});
