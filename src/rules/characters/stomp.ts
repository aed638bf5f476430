import { bounce } from '../../physics/character/modes/jump.js';
import { substepsOf } from '../../scene/settings.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';
import { hurt } from './health.js';

/** A stomp comes from within 60 degrees of straight above. */
const FROM_ABOVE = 0.5;
/** Seconds for which an enemy that survives cannot be hurt. The two touch for some ticks more, and that is still one stomp. */
const RECOVERY = 0.2;

/** Call after the physics, in side view. A player hurts the enemies that it has landed on, and an enemy the players. */
export function stomp(world: GameWorld, character: Character): void {
  for (const { id, normal } of world.physics.queries.pressing(character.body)) {
    const victim = id && -normal.y > FROM_ABOVE ? world.characters.get(id) : undefined;
    if (!victim?.state.hp || victim.isPlayer === character.isPlayer) continue;
    const { state, isPlayer, settings } = victim;
    const damage = isPlayer ? undefined : settings.stompDamage;
    if (damage === undefined) {
      if (!isPlayer) state.invulnerableTime = 0;
      hurt(world, victim, state.hp, character.origin.id);
    } else if (damage && !state.invulnerableTime) {
      hurt(world, victim, damage, character.origin.id);
      state.invulnerableTime = Math.max(state.invulnerableTime, RECOVERY);
    }
    bounce(character.controllerIn(world.physics.units), TICK / substepsOf(world.settings));
  }
}
