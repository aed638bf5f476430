import { numberOf } from '../../scene/act-data.js';
import { defineRule } from '../public/rule.js';
import { touchesOf } from './touches.js';

/** It hurts once for each touch. */
export const hazard = defineRule({
  name: 'hazard',
  after(world, _, events): void {
    for (const { body, other } of touchesOf(world, events, 'hazard')) {
      if (!other?.hp) continue;
      world.announce('hazard', body.id, other.id);
      world.hurt(other.id, numberOf(body, 'damage', world.settings), body.id);
    }
  },
});
