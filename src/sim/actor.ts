import type { Point } from '../math/point.js';
import type { SceneBody } from '../scene/body.js';

export type BulletOrigin = Point & { id: number; kind: 'bullet'; angle: number; vx: number; vy: number };

/** What an actor was made from. It never changes, so snapshots can share it. */
export type Origin = SceneBody | BulletOrigin;

/** Who is on stage. Snapshots share one for as long as nobody comes or goes. */
export type Cast = { origins: readonly Origin[]; indexOf: ReadonlyMap<number, number> };
