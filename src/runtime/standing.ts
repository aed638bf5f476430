import { keysOf, outcomeOf, playersIn, shotsLeftIn, targetsLeftIn } from '../rules/readings.js';
import type { Scene } from '../scene/scene.js';
import type { Outcome } from '../rules/events.js';
import type { Snapshot } from '../rules/snapshot.js';
import { actsIn } from './handling.js';

/** How a game stands. What a scene has no use for is undefined. */
export type Standing = {
  /** In a game of several levels. `number` counts from 1. */
  level?: { number: number; of: number };
  score?: number;
  targets?: number;
  shots?: number;
  /** Those of the one player. */
  keys: readonly string[];
  /** Where several play on this screen. */
  players?: { slot: number; isAlive: boolean; keys: readonly string[] }[];
  outcome?: Outcome;
  /** In a room that someone else has opened, who alone can restart. */
  isGuest?: boolean;
};

/** `scene` is the one that the run began with, which still has what has been taken since. */
export function standingOf(scene: Scene, now: Snapshot, slots: readonly number[] = [0]): Standing {
  const acts = actsIn(scene);
  const scores = acts.has('pickup') || acts.has('breakable') || acts.has('target');
  const players = playersIn(now, slots);
  return {
    score: now.score || (scores ? 0 : undefined),
    targets: acts.has('target') ? targetsLeftIn(now).length : undefined,
    shots: shotsLeftIn(now)?.length,
    keys: players.length === 1 ? keysOf(now, players[0].state.slot) : [],
    players:
      players.length > 1
        ? players.map(({ state: { slot, hp } }) => ({ slot, isAlive: hp > 0, keys: keysOf(now, slot) }))
        : undefined,
    outcome: outcomeOf(now),
  };
}
