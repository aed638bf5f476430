import { numberOf } from '../../scene/act-data.js';
import { defineRule } from '../public/rule.js';
import { announce, isLivePlayer, touchesOf } from './touches.js';

export const pickup = defineRule({
  name: 'pickup',
  after(world, _, events): void {
    for (const { body, other } of touchesOf(world, events, 'pickup')) {
      if (!isLivePlayer(other)) continue;
      world.addScore(numberOf(body, 'value', world.settings));
      announce(world, body);
      world.remove(body.id);
    }
  },
});
