import { length } from '../../math/point.js';
import { unitOf } from '../../scene/settings.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import type { Entity } from '../entity.js';
import { defineRule, type RuleWorld } from '../public/rule.js';

type ShotsState = {
  /** The ids of the shots that have flown. Undefined unless this is a slingshot game with bodies tagged `shot`. */
  spent?: number[];
  /** Ticks since the last shot was spent, and for which all has been still. */
  waited: number;
  still: number;
};

/** px/s at the standard scale. What is slower breaks nothing more. */
const STILL_SPEED = 30;
/** Ticks. The game is lost once all has been still for a while, or at the latest after the longer wait. */
const WAIT = { still: TICKS_PER_SECOND, longest: 10 * TICKS_PER_SECOND };

export function isShot({ tags }: { tags?: string[] }): boolean {
  return !!tags?.some((tag) => tag.toLowerCase() === 'shot');
}

function shotsIn(world: RuleWorld): Entity[] {
  return world.find('shot').filter((body) => isShot(body) && !body.type);
}

function isAllStill(world: RuleWorld): boolean {
  const slow = STILL_SPEED * unitOf(world.settings);
  return ['shot', 'target', 'breakable'].every((word) =>
    world.find(word).every(({ vx, vy, type }) => type || length(vx, vy) < slow),
  );
}

/** In a game with targets and no player, each body tagged `shot` flies once. With none left, the game is lost. */
export const slingshot = defineRule<ShotsState>({
  name: 'slingshot',
  start(world) {
    const hasTargets = world.find('target').some(({ acts }) => acts === 'target');
    const hasPlayer = world.find('player').some(({ kind }) => kind === 'player');
    return { waited: 0, still: 0, ...(hasTargets && !hasPlayer && shotsIn(world).length && { spent: [] }) };
  },
  after(world, state, events): void {
    const { spent } = state;
    if (!spent) return;
    const all = shotsIn(world).map(({ id }) => id);
    for (const event of events)
      if (event.type === 'flung' && event.speed > 0 && all.includes(event.id) && !spent.includes(event.id))
        spent.push(event.id);
    if (world.outcome) return;
    const isOut = all.every((id) => spent.includes(id));
    state.waited = isOut ? state.waited + 1 : 0;
    state.still = isOut && isAllStill(world) ? state.still + 1 : 0;
    if (state.still >= WAIT.still || state.waited >= WAIT.longest) world.end('lost');
  },
});
