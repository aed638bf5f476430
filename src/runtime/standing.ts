import { keysOf, outcomeOf } from '../rules/readings.js';
import type { SceneBody } from '../scene/body.js';
import { isFixed } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import type { Outcome } from '../sim/events.js';
import { type Snapshot, valueOf } from '../sim/snapshot.js';
import { actsIn, isSlingshotGame } from './handling.js';

/** How a game stands. What a scene has no use for is undefined. */
export type Standing = {
  score?: number;
  targets?: number;
  shots?: number;
  keys: readonly string[];
  outcome?: Outcome | 'out of shots';
};

/** Pixels at the standard scale. A shot that is this far to the side of its start has been used. */
const USED = 24;

/** How many of a slingshot game's bodies that are tagged `shot` still wait. Undefined if it has none. */
export function shotsLeft(scene: Scene, now: Snapshot): number | undefined {
  const shots = isSlingshotGame(scene) ? scene.bodies.filter(({ tags }) => tags?.includes('shot')) : [];
  const waits = ({ id, x }: SceneBody): boolean =>
    now.cast.indexOf.has(id) && Math.abs(valueOf(now, id, 'x') - x) < USED * unitOf(scene);
  return shots.length ? shots.filter(waits).length : undefined;
}

/** `scene` is the one that the run began with, which still has what has been taken since. */
export function standingOf(scene: Scene, now: Snapshot): Standing {
  const acts = actsIn(scene);
  const scores = acts.has('pickup') || acts.has('breakable') || acts.has('target');
  const targets = acts.has('target')
    ? [...now.cast.origins, ...now.scene.bodies.filter(isFixed)].filter(
        (body) => body.kind === 'prop' && body.acts === 'target',
      ).length
    : undefined;
  return {
    score: now.score || (scores ? 0 : undefined),
    targets,
    keys: keysOf(now),
    outcome: outcomeOf(now),
  };
}
