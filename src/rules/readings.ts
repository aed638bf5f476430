// What the picture and the panels read of the built-in rules, from a snapshot.
import type { Point } from '../math/point.js';
import { isFixed } from '../scene/parts.js';
import { nextIdIn, type Scene } from '../scene/scene.js';
import { castOf, type Origin } from '../sim/actor.js';
import { type Snapshot, STRIDE, valueOf } from '../sim/snapshot.js';
import type { Outcome } from '../sim/events.js';
import { checkpoint } from './acts/checkpoint.js';
import { keys } from './acts/keys.js';
import { outcomeBy } from './ending.js';
import { hunt, startingHunt } from './enemies/hunt.js';
import { startingHp } from './kinds.js';
import { hop, safePlaceOf } from './player/hop.js';
import { running } from './player/running.js';
import { spentShotsIn } from './flight.js';
import { isShot } from './shots.js';

function stateIn<State>(
  { rules }: Snapshot,
  rule: { name: string; start?(world: never): State },
): State | undefined {
  return rules[rule.name] as State | undefined;
}

/** How a scene looks before its first tick, without building a world for it. */
export function snapshotOfScene(scene: Scene): Snapshot {
  const origins = scene.bodies.filter((body): boolean => !isFixed(body));
  const values = new Float32Array(origins.length * STRIDE);
  origins.forEach((body, at) => {
    values.set([body.x, body.y, body.angle, body.vx, body.vy, 0, startingHp(body, scene)], at * STRIDE);
  });
  const rules = { [hunt.name]: startingHunt(scene) };
  return { tick: 0, nextId: nextIdIn(scene), rules, scene, cast: castOf(origins), values };
}

export function playerOf({ cast }: Snapshot): Origin | undefined {
  return cast.origins.find(({ kind }) => kind === 'player');
}

/** Pixels by which a hop lifts the player's picture. */
export function jumpHeightOf(snapshot: Snapshot): number {
  return stateIn(snapshot, hop)?.jumpHeight ?? 0;
}

export function isPlayerGrounded(snapshot: Snapshot): boolean {
  return !!stateIn(snapshot, running)?.runner?.grounded;
}

/** Where a player in mid-hop would be put back. */
export function safePlaceIn(snapshot: Snapshot): Point | undefined {
  return safePlaceOf(stateIn(snapshot, hop));
}

/** Ticks for which the enemies have been awake, or -1 while they sleep. */
export function huntingOf(snapshot: Snapshot): number {
  return stateIn(snapshot, hunt)?.hunting ?? 0;
}

/** The id of the checkpoint that the player would return to. */
export function checkpointOf(snapshot: Snapshot): number | undefined {
  return stateIn(snapshot, checkpoint)?.last?.id;
}

/** The `key` of each key that the player holds. */
export function keysOf(snapshot: Snapshot): readonly string[] {
  return stateIn(snapshot, keys)?.keys ?? [];
}

export function outcomeOf(snapshot: Snapshot): Outcome | undefined {
  const player = playerOf(snapshot);
  return outcomeBy(snapshot, player && valueOf(snapshot, player.id, 'hp'));
}

/** The shots that have yet to fly. Undefined in a game that counts none. */
export function shotsLeftIn(snapshot: Snapshot): Origin[] | undefined {
  const spent = spentShotsIn(snapshot);
  return (
    spent &&
    snapshot.cast.origins.filter(
      (one) => one.kind === 'prop' && one.type === 'dynamic' && isShot(one) && !spent.includes(one.id),
    )
  );
}
