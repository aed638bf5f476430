import { bounce } from '../../physics/character/modes/jump.js';
import { substepsOf } from '../../scene/settings.js';
import { TICK } from '../../sim/tick.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';
import { hurt } from './health.js';

/** A stomp comes from within 60 degrees of straight above. */
const FROM_ABOVE = 0.5;

/** Call after the physics, in side view. A player hurts the enemies that it has landed on, and an enemy the players. */
export function stomp(world: GameWorld, character: Character): void {
  for (const { id, normal } of world.physics.queries.pressing(character.body)) {
    const victim = id && -normal.y > FROM_ABOVE ? world.characters.get(id) : undefined;
    if (!victim?.state.hp || victim.isPlayer === character.isPlayer) continue;
    const damage = victim.isPlayer ? undefined : victim.settings.stompDamage;
    if (!victim.isPlayer && damage === undefined) victim.state.invulnerableTime = 0;
    if (damage !== 0) hurt(world, victim, damage ?? victim.state.hp, character.origin.id);
    bounce(character.controllerIn(world.physics.units), TICK / substepsOf(world.settings));
  }
}
