import type { Pose } from '../math/pose.js';
import type { SceneBody } from './body.js';

/** No scene holds one. `by` is the id of whoever shot it, and a `hostile` one hurts players in place of enemies. */
export type Bullet = Pose & {
  id: number;
  kind: 'bullet';
  vx: number;
  vy: number;
  by?: number;
  hostile?: boolean;
};

/** What a body was made from. It is replaced and never changed, so snapshots and saves share it. */
export type Origin = SceneBody | Bullet;
