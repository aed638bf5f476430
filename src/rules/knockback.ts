// What is held, flung or knocked away is out of control, until it is slow again.
import { length } from '../math/point.js';
import { viewOf } from '../scene/view.js';
import type { Actor } from '../sim/actor.js';
import type { GameWorld } from './world.js';

/** Control returns below this many of the body's own radii a second. */
const LANDING_SPEED = 4;

export function canBeFlung({ origin, body }: Actor): boolean {
  return origin.kind !== 'bullet' && body.raw.isDynamic();
}

export function fling(world: GameWorld, actor: Actor): void {
  world.bodies.setFlung(actor, true);
  const state = world.characters.get(actor.origin.id)?.state;
  if (state?.hp) state.mode = 'knockback';
}

/** Call after the physics. In side view a character is back in control once it only rises or falls. */
export function endKnockback(world: GameWorld, isHeld: (id: number) => boolean): void {
  for (const actor of world.bodies.flung) {
    const { body, origin } = actor;
    const fall = viewOf(world.settings) === 'above' || origin.kind === 'prop' ? body.vy : 0;
    if (!isHeld(origin.id) && length(body.vx, fall) < LANDING_SPEED * body.reach)
      world.bodies.setFlung(actor, false);
  }
}
