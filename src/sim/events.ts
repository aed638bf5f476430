import type { Point } from '../math/point.js';

/** Something that happened in a tick, and where. `id` is the entity that it happened to. */
export type SimEvent = Point &
  (
    | { type: 'shot'; id: number; angle: number }
    /** A bullet ended, on an entity or (with no id) on something fixed. */
    | { type: 'hit'; id?: number }
    /** The player was bitten. */
    | { type: 'hurt'; id: number }
    | { type: 'died'; id: number; kind: 'player' | 'enemy' }
    | { type: 'jumped'; id: number }
    | { type: 'landed'; id: number }
    /** The player was put back, out of a tree or after a fall. */
    | { type: 'returned'; id: number }
    | { type: 'spawned'; id: number }
    | { type: 'grabbed'; id: number }
    /** `speed` is in px/s. */
    | { type: 'flung'; id: number; speed: number }
    | { type: 'impact'; ids: number[]; speed: number }
  );
