import type { Json } from '../encoding/plain-data.js';
import type { Point } from '../math/point.js';

export type Outcome = 'won' | 'lost';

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
    /** The player left by an open edge. */
    | { type: 'fell'; id: number }
    | { type: 'entered'; sensor: number; id: number }
    | { type: 'left'; sensor: number; id: number }
    /** Two things began to touch, and one has a name, a tag or an act. `impulse` is in kg px/s. Tiles have no id. */
    | { type: 'collided'; ids: number[]; speed: number; impulse: number }
    | { type: 'removed'; id: number }
    /** `joint` is the id of a joint that broke or was removed. */
    | { type: 'broke'; joint: number; name?: string }
    | { type: 'custom'; name: string; data: Json }
    | { type: 'ended'; outcome: Outcome }
  );
