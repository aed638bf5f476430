import { keysOf, outcomeOf, shotsLeftIn } from '../rules/readings.js';
import { isFixed } from '../scene/parts.js';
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
  keys: readonly string[];
  outcome?: Outcome;
};

/** `scene` is the one that the run began with, which still has what has been taken since. */
export function standingOf(scene: Scene, now: Snapshot, slots: readonly number[] = [0]): Standing {
  const acts = actsIn(scene);
  const scores = acts.has('pickup') || acts.has('breakable') || acts.has('target');
  const targets = acts.has('target')
    ? [...now.cast, ...now.scene.bodies.filter(isFixed)].filter(
        (body) => body.kind === 'prop' && body.acts === 'target',
      ).length
    : undefined;
  return {
    score: now.score || (scores ? 0 : undefined),
    targets,
    shots: shotsLeftIn(now)?.length,
    keys: slots.flatMap((slot) => keysOf(now, slot)),
    outcome: outcomeOf(now),
  };
}
