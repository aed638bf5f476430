import { add, scale } from '../../math/point.js';
import { rotate } from '../../math/pose.js';
import { numberOf } from '../../scene/act-data.js';
import { defineRule } from '../public/rule.js';
import { touchesOf } from './touches.js';

/** What it throws keeps its speed along the spring's face. */
export const spring = defineRule({
  name: 'spring',
  after(world, _, events): void {
    for (const { body, other } of touchesOf(world, events, 'spring')) {
      if (!other || other.kind === 'bullet' || (other.type ?? 'dynamic') !== 'dynamic') continue;
      const up = rotate({ x: 0, y: -1 }, body.angle);
      const gain = numberOf(body, 'speed', world.settings) - (other.vx * up.x + other.vy * up.y);
      world.setVelocity(other.id, add({ x: other.vx, y: other.vy }, scale(up, gain)));
      world.announce('spring', body.id, other.id);
    }
  },
});
