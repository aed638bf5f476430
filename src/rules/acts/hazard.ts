import { numberOf } from '../../scene/act-data.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { touchesOf } from './touches.js';

/** `spared` has the ids of those that met a hazard while they were invulnerable, or were made so by it. */
type HazardState = { spared: number[] };

function harm(world: RuleWorld, state: HazardState, body: Entity, { id, invulnerable }: Entity): void {
  if (!invulnerable) {
    world.announce('hazard', body.id, id);
    world.hurt(id, numberOf(body, 'damage', world.settings), body.id);
  }
  if (world.get(id)?.invulnerable && !state.spared.includes(id)) state.spared.push(id);
}

/** It hurts once for each touch, and again whoever still touches it when it is no longer invulnerable. */
export const hazard = defineRule<HazardState>({
  name: 'hazard',
  start: () => ({ spared: [] }),
  after(world, state, events): void {
    for (const id of state.spared.splice(0)) {
      const other = world.get(id);
      const body = world.touching(id).find(({ acts }) => acts === 'hazard');
      if (other?.hp && body) harm(world, state, body, other);
    }
    for (const { body, other } of touchesOf(world, events, 'hazard'))
      if (other?.hp) harm(world, state, body, other);
  },
});
