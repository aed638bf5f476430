import type { Point } from '../math/point.js';

/** The player's part of one tick's input. */
export type Controls = {
  /** A direction. A length above 1 counts as 1. */
  move?: Point;
  /** A point in world pixels. Without one, the player keeps facing the way it did. */
  aim?: Point;
  fire?: boolean;
  jump?: boolean;
};
