// What the picture and the panels read of the built-in rules, from a snapshot.
import { startingHp } from '../actors/cast.js';
import { createPlayerState } from '../actors/player.js';
import { isFixed } from '../scene/body.js';
import type { Scene } from '../scene/scene.js';
import type { Origin } from '../sim/actor.js';
import { castOf, type Snapshot, startingProgress, STRIDE } from '../sim/snapshot.js';

/** How a scene looks before its first tick, without building a world for it. */
export function snapshotOfScene(scene: Scene): Snapshot {
  const origins = scene.bodies.filter((body): boolean => !isFixed(body));
  const values = new Float32Array(origins.length * STRIDE);
  origins.forEach((body, at) => {
    values.set([body.x, body.y, body.angle, body.vx, body.vy, 0, startingHp(body, scene)], at * STRIDE);
  });
  return {
    ...startingProgress(scene),
    scene,
    cast: castOf(origins),
    values,
    playerState: createPlayerState(),
  };
}

export function playerOf({ cast }: Snapshot): Origin | undefined {
  return cast.origins.find(({ kind }) => kind === 'player');
}

export function jumpHeightOf(snapshot: Snapshot): number {
  return snapshot.playerState.jumpHeight;
}

export function huntingOf(snapshot: Snapshot): number {
  return snapshot.hunting;
}
