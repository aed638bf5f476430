import { clamp, type Point } from '../math/point.js';
import type { Stage } from './stage.js';

/** Right and up run a motor forwards. */
export function driveMotors(stage: Stage, move: Point = { x: 0, y: 0 }): void {
  for (const { keys, throttle } of stage.motors)
    throttle(keys === 'always' ? 1 : clamp(keys === 'left-right' ? move.x : 0 - move.y, -1, 1));
}
