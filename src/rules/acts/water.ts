import { defineRule, type RuleWorld } from '../public/rule.js';
import { float, outlinesAfter, type Pool } from './buoyancy.js';
import { touchesOf } from './touches.js';

/** By the id of each water that holds loose props: their ids, and the water's place and data when it was last seen. */
type WaterState = Record<number, { ids: number[]; was?: string } | undefined>;

/** A sleeper would stay where it is, also with no water left to bear it. */
const wake = (world: RuleWorld, id: number): void => world.push(id, { x: 0, y: 0 });

/** Floats and slows the props that are in water. Characters swim by themselves. */
export const water = defineRule<WaterState>({
  name: 'water',
  start: () => ({}),
  before(world, state): void {
    const poolsOf = new Map<number, Pool[]>();
    for (const [key, held] of Object.entries(state)) {
      const water = world.get(+key);
      if (!held) continue;
      const now = water && JSON.stringify([water.x, water.y, water.angle, water.data]);
      if (now !== held.was) for (const id of held.ids) wake(world, id);
      if (!water) {
        delete state[+key];
        continue;
      }
      held.was = now;
      let pool: Pool | undefined;
      for (const id of held.ids) {
        if (world.isResting(id)) continue;
        pool ??= { water, outlines: outlinesAfter(water, 0) };
        poolsOf.set(id, [...(poolsOf.get(id) ?? []), pool]);
      }
    }
    for (const [id, pools] of poolsOf) {
      const body = world.get(id);
      if (body) float(world, body, pools);
    }
  },
  after(world, state, events): void {
    for (const event of events) {
      if (event.type !== 'left' && event.type !== 'entered') continue;
      const { sensor, id } = event;
      const held = state[sensor];
      if (event.type === 'entered') {
        const body = world.get(sensor)?.acts === 'water' ? world.get(id) : undefined;
        if (body?.kind !== 'prop' || !body.mass) continue;
        (state[sensor] ??= { ids: [] }).ids.push(id);
      } else if (held?.ids.includes(id)) {
        held.ids = held.ids.filter((one) => one !== id);
        if (!held.ids.length) delete state[sensor];
      } else continue;
      wake(world, id);
    }
    // Going from one part of a pool into the next makes no splash.
    for (const { body, other } of touchesOf(world, events, 'water')) {
      if (!other?.mass) continue;
      const isNew = (id: number): boolean =>
        id >= body.id &&
        events.some((one) => one.type === 'entered' && one.sensor === id && one.id === other.id);
      if (world.touching(other.id).every(({ id, acts }) => acts !== 'water' || isNew(id)))
        world.announce('water', body.id, other.id);
    }
  },
});
