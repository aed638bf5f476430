import { type Point, scale, subtract } from './point.js';

/** Seconds of a pointer's path that set the speed of a fling. */
export const FLING_WINDOW = 0.05;

/** Per second, of a pointer that went from one place to another. It is at rest if no time has passed. */
export function flingVelocity(from: Point, to: Point, seconds: number): Point {
  return scale(subtract(to, from), seconds && 1 / seconds);
}
