import { about } from '../../sim/actor.js';
import { drop } from '../../sim/edits.js';
import { doneBy } from '../events.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';
import { raiseAlarm } from './sleep.js';

/** Health this small is only the rounding left by many small bites. */
const NO_HEALTH = 1e-6;

/** A dead player stays in the world, and a dead enemy goes. `by` is the id of what hurt it. */
export function hurt(world: GameWorld, character: Character, damage: number, by?: number): void {
  const { state, isPlayer, origin } = character;
  if (isPlayer && (!state.hp || !damage || world.settings.peaceful)) return;
  state.hp = state.hp - damage < NO_HEALTH ? 0 : state.hp - damage;
  const facts = { ...about(character), ...doneBy(by) };
  if (isPlayer) world.report({ type: 'hurt', ...facts });
  // An enemy that simply drops dead, as off the map, warns nobody.
  else if (state.hp || by !== undefined) raiseAlarm(world);
  if (state.hp) return;
  state.mode = 'dead';
  world.report({ type: 'died', kind: origin.kind, ...facts });
  if (!isPlayer) drop(world, origin.id);
}

/** Up to full health. It brings a dead player back. */
export function heal({ state, settings }: Character, gain: number): void {
  state.hp = Math.max(Math.min(state.hp + gain, settings.hp), state.hp);
  if (state.hp && state.mode === 'dead') state.mode = 'idle';
}
