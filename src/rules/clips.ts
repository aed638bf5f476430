// What an animation needs to know. It is state like any other, so animations pause, rewind and roll back with the rest.
import type { Table } from '../state/table.js';
import type { Mode } from '../physics/character/controller.js';
import type { Character } from './characters/character.js';

/** Of one body. Times are ticks. A body with no row has been idle from the start. */
export type ClipState = {
  mode: Mode;
  modeSince: number;
  /** The clip that a rule chose, from `since` up to `until`. */
  chosen?: { name: string; since: number; until?: number };
};

/** Undefined once its time is up. */
export function chosenAt(state: ClipState | undefined, tick: number): ClipState['chosen'] {
  return tick < (state?.chosen?.until ?? Infinity) ? state?.chosen : undefined;
}

/** Call at the end of a tick, with the number that its snapshot will have. */
export function noteModes(clips: Table<ClipState>, characters: readonly Character[], tick: number): void {
  for (const { origin, state } of characters) {
    const row = clips.get(origin.id);
    if (state.mode !== (row?.mode ?? 'idle'))
      clips.set(origin.id, { ...row, mode: state.mode, modeSince: tick });
  }
}
