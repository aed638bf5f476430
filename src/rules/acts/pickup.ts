import { numberOf } from '../../scene/act-data.js';
import { defineRule } from '../public/rule.js';
import { isHero, touchesOf } from './touches.js';

export const pickup = defineRule({
  name: 'pickup',
  after(world, _, events): void {
    for (const { body, other } of touchesOf(world, events, 'pickup')) {
      if (!isHero(other)) continue;
      world.addScore(numberOf(body, 'value', world.settings));
      world.announce('pickup', body.id, other.id);
      world.remove(body.id);
    }
  },
});
