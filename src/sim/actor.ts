import type { Point } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import type { Body } from '../physics/body.js';
import type { Origin } from '../scene/origin.js';

/** Where an actor is and how it moves, in pixels, radians and seconds. */
export type Motion = Pose & { vx: number; vy: number; spin?: number };

/** Anything that moves. */
export type Actor = {
  origin: Origin;
  body: Body;
  /** Its place in the order of creation. */
  readonly order: number;
  /** Held, flung or knocked away, and not yet slow enough to be in control again. */
  flung: boolean;
};

/** The id and place of an actor, for an event. */
export function about({ body }: Pick<Actor, 'body'>): Point & { id: number } {
  return { id: body.id, x: body.x, y: body.y };
}
