// Enemies that start asleep wake when a player first moves, or when one of them is hit.
import type { SceneCharacter } from '../../scene/body.js';
import type { GameState, GameWorld } from '../world.js';

export function raiseAlarm({ state }: GameWorld): void {
  state.alarm = true;
  state.hunting = Math.max(state.hunting, 0);
}

export function isAsleep(
  { alarm, hunting }: Pick<GameState, 'alarm' | 'hunting'>,
  origin: SceneCharacter,
): boolean {
  return origin.kind === 'enemy' && !alarm && (origin.settings?.asleep ?? hunting < 0);
}
