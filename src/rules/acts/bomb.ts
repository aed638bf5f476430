import { numberOf } from '../../scene/act-data.js';
import type { SimEvent } from '../events.js';
import { defineRule, type RuleWorld } from '../public/rule.js';

function setOff(world: RuleWorld, id: number, by: number | undefined, hitSpeed = Infinity): void {
  const bomb = world.get(id);
  if (bomb?.acts !== 'bomb' || hitSpeed < numberOf(bomb, 'impact', world.settings)) return;
  const [radius, speed, damage] = (['radius', 'speed', 'damage'] as const).map((field) =>
    numberOf(bomb, field, world.settings),
  );
  world.announce('bomb', id, by);
  world.remove(id);
  world.explode(bomb, { radius, speed, damage, by: id });
}

/** A bullet has gone by now, and has left a `hit` where it ended. */
function isShot(events: SimEvent[], { x, y }: SimEvent): boolean {
  return events.some((event) => event.type === 'hit' && event.x === x && event.y === y);
}

export const bomb = defineRule({
  name: 'bomb',
  after(world, _, events): void {
    for (const event of events) {
      if (event.type === 'blasted') setOff(world, event.id, event.by);
      else if (event.type === 'entered' && world.get(event.id)?.kind === 'bullet')
        setOff(world, event.sensor, event.id);
      else if (event.type === 'collided')
        for (const id of event.ids) {
          const other = event.ids.find((one) => one !== id);
          setOff(world, id, other, isShot(events, event) ? Infinity : event.speed);
        }
    }
  },
});
