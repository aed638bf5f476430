import { numberOf } from '../../scene/act-data.js';
import type { SimEvent } from '../events.js';
import { defineRule, type RuleWorld } from '../public/rule.js';
import { actingAs, touchesOf } from './touches.js';

function breakHardHit(world: RuleWorld, events: SimEvent[], act: 'breakable' | 'target'): void {
  for (const { body, other, impulse } of touchesOf(world, events, act)) {
    if (impulse <= numberOf(body, 'strength', world.settings)) continue;
    world.addScore(numberOf(body, 'value', world.settings));
    world.announce(act, body.id, other?.id);
    world.remove(body.id);
  }
}

export const breakable = defineRule({
  name: 'breakable',
  after: (world, _, events) => breakHardHit(world, events, 'breakable'),
});

function stateOfTargets(world: RuleWorld): { standing?: number } {
  const standing = actingAs(world, 'target').at(0);
  return standing ? { standing: standing.id } : {};
}

/** The game is won when the last has gone, in whatever way. `standing` is the id of one that has not. */
export const target = defineRule({
  name: 'target',
  start: stateOfTargets,
  after(world, state, events): void {
    breakHardHit(world, events, 'target');
    if (state.standing !== undefined && world.get(state.standing)) return;
    const hadOne = state.standing !== undefined;
    delete state.standing;
    Object.assign(state, stateOfTargets(world));
    if (hadOne && state.standing === undefined) world.end('won');
  },
});
