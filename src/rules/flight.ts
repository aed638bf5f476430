// What is held, flung or knocked away flies, until it is slow enough to be in control again.
import { length } from '../math/point.js';
import type { BodySpec } from '../physics/body-spec.js';
import type { Settings } from '../scene/settings.js';
import { floorFrictionOf, type View, viewOf } from '../scene/view.js';
import { about, type Actor } from '../sim/actor.js';
import type { CoreRule, SimWorld, WorldState } from '../sim/world.js';
import { ENEMY_FILTERS } from './kinds.js';
import type { ShotsState } from './shots.js';

/**
 * For characters. They dig their heels in by `brake` a second, so they stop sooner than props, and on any floor.
 * In side view one is back in control once it only rises or falls.
 */
const CHARACTER_FLIGHT: Record<View, { brake: number; countsFall: boolean }> = {
  above: { brake: 1.5, countsFall: true },
  side: { brake: 0.75, countsFall: false },
};
/** A flight ends below this many of the body's own radii a second. */
const LANDING_SPEED = 4;

/** Whether it can be held and flung. */
export function canFly({ origin, body }: Actor): boolean {
  return origin.kind !== 'bullet' && body.raw.isDynamic();
}

/** What flying changes about a character's body. */
export function flightSpecOf(
  { origin, flying }: Actor,
  settings: Settings,
): Pick<BodySpec, 'damping' | 'filter'> {
  if (origin.kind === 'prop') return {};
  const damping = flying ? floorFrictionOf(settings) + CHARACTER_FLIGHT[viewOf(settings)].brake : 0;
  return origin.kind === 'enemy'
    ? { damping, filter: ENEMY_FILTERS[flying ? 'flying' : 'walking'] }
    : { damping };
}

export function setFlying({ scene }: SimWorld, actor: Actor, flying: boolean): void {
  if (actor.flying === flying) return;
  actor.flying = flying;
  actor.body.setFast(flying);
  const { damping, filter } = flightSpecOf(actor, scene);
  if (damping !== undefined) actor.body.setDamping(damping);
  if (filter) actor.body.setFilter(filter);
}

/** The ids of a slingshot game's shots that have flown. Undefined in a game that counts none. */
export function spentShotsIn({ rules }: WorldState): readonly number[] | undefined {
  return (rules.slingshot as ShotsState | undefined)?.spent;
}

export const launches: CoreRule = {
  name: 'launches',
  before(world, _, { launch = [] }): void {
    for (const { entity, vx, vy } of launch) {
      const actor = world.bodies.actors.get(entity);
      if (!actor || !canFly(actor) || spentShotsIn(world.state)?.includes(entity)) continue;
      actor.body.setVelocity(vx, vy);
      setFlying(world, actor, true);
      world.report({ type: 'flung', ...about(actor), speed: length(vx, vy) });
    }
  },
};

export const landings: CoreRule = {
  name: 'landings',
  after(world): void {
    const { countsFall } = CHARACTER_FLIGHT[viewOf(world.scene)];
    for (const actor of world.bodies.actors.values()) {
      if (!actor.flying || actor.held) continue;
      const { body, origin } = actor;
      const fall = countsFall || origin.kind === 'prop' ? body.vy : 0;
      if (length(body.vx, fall) < LANDING_SPEED * body.reach) setFlying(world, actor, false);
    }
  },
};
