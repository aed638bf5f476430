import { wordOf } from '../../scene/act-data.js';
import { defineRule } from '../public/rule.js';
import { isHero, touchesOf } from './touches.js';

export const goal = defineRule({
  name: 'goal',
  after(world, _, events): void {
    for (const { body, other } of touchesOf(world, events, 'goal')) {
      const by = wordOf(body, 'by');
      const isMeant = by ? world.find(by).some(({ id }) => id === other?.id) : isHero(other);
      if (!isMeant || world.outcome) continue;
      world.announce('goal', body.id, other?.id);
      world.end('won');
    }
  },
});
