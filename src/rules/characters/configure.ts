import { isSameJson, withoutUndefined } from '../../encoding/plain-data.js';
import { halfHeightOf } from '../../scene/parts.js';
import { ENEMY_ONLY, type OwnSettings } from '../../scene/settings.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';

/** Replaces a character's own settings, which have been checked. A player takes none that are for enemies. */
export function configure(world: GameWorld, character: Character, settings: OwnSettings): void {
  const { origin, state, isPlayer } = character;
  const fields = Object.entries(withoutUndefined(settings)).filter(
    ([name]) => !isPlayer || !ENEMY_ONLY.includes(name),
  );
  const own: OwnSettings = Object.fromEntries(fields);
  if (isSameJson(own, origin.settings ?? {})) return;
  const before = character.settings;
  world.bodies.change({ ...origin, settings: fields.length ? own : undefined });
  const { body, settings: now } = character;
  if (now.hp !== before.hp) state.hp = Math.min(state.hp, now.hp);
  // One that grows next to a wall would be partly inside it.
  if (halfHeightOf(now) > halfHeightOf(before))
    world.physics.teleport(body, world.lookups.freePlace(body, halfHeightOf(now)));
}
