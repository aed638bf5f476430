import { rotate } from '../../math/pose.js';
import { numberOf } from '../../scene/act-data.js';
import { viewOf } from '../../scene/view.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { actingAs, touchesOf } from './touches.js';

/** Per second: how quickly a prop takes on a floor belt's velocity. */
const GRIP = 12;
const SPOT = { type: 'circle', radius: 0.01 } as const;

/** A belt in the floor carries the props whose centres are on it. Characters ride by themselves. */
function carry(world: RuleWorld, belt: Entity, speed: number): void {
  const flow = rotate({ x: speed, y: 0 }, belt.angle);
  const { floorFriction } = world.settings;
  for (const { id, kind, mass, x, y, vx, vy } of world.touching(belt.id)) {
    if (kind !== 'prop' || !mass) continue;
    const under = world
      .query({ x, y, shape: SPOT })
      .find(({ acts, sensor }) => acts === 'conveyor' && sensor);
    if (under?.id !== belt.id) continue;
    // The floor's friction pulls towards rest, so it is made up for.
    const pull = (want: number, has: number): number => mass * (GRIP * (want - has) + floorFriction * want);
    world.applyForce(id, { x: pull(flow.x, vx), y: pull(flow.y, vy) });
  }
}

/** It reads the speed in every tick, so `setData` stops or reverses a belt. */
export const conveyor = defineRule({
  name: 'conveyor',
  before(world): void {
    for (const belt of actingAs(world, 'conveyor')) {
      const speed = numberOf(belt, 'speed', world.settings);
      world.setSurfaceSpeed(belt.id, speed);
      if (speed && belt.sensor && viewOf(world.settings) === 'above') carry(world, belt, speed);
    }
  },
  after(world, _, events): void {
    for (const { body, other } of touchesOf(world, events, 'conveyor'))
      if (other?.mass) world.announce('conveyor', body.id, other.id);
  },
});
