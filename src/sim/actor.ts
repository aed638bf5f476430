import type { Point } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import type { Body } from '../physics/body.js';
import type { SceneBody } from '../scene/body.js';

/** Where an actor is and how it moves, in pixels, radians and seconds. */
export type Motion = Pose & { vx: number; vy: number; spin?: number };

/** What a body was made from. It never changes, so snapshots can share it. No scene holds the last kind. */
export type Origin = SceneBody | (Motion & { id: number; kind: 'bullet' });

/** Which actors there are. Snapshots share one for as long as none comes or goes. */
export type Cast = { origins: readonly Origin[]; indexOf: ReadonlyMap<number, number> };

/** Anything that moves. */
export type Actor = {
  origin: Origin;
  readonly body: Body;
  hp: number;
  /** Where it faces, if its body never turns. */
  heading: number;
  held: boolean;
  /** Held, flung or knocked away, and not yet slow enough to be in control again. */
  flying: boolean;
};

/** An actor's switches, as the bits of one number. */
export const Flag = { flying: 1, held: 2, asleep: 4 } as const;

export function castOf(origins: Origin[]): Cast {
  return { origins, indexOf: new Map(origins.map(({ id }, at) => [id, at])) };
}

/** The id and place of an actor, for an event. */
export function about({ body }: Actor): Point & { id: number } {
  return { id: body.id, x: body.x, y: body.y };
}
