import type { Point } from '../math/point.js';

/** What happens to bodies and joints in any game, and where. */
export type BodyEvent = Point &
  (
    | { type: 'spawned'; id: number }
    | { type: 'removed'; id: number }
    /** A hard meeting, for dust and shakes. `speed` is in px/s. */
    | { type: 'impact'; ids: number[]; speed: number }
    | { type: 'entered'; sensor: number; id: number }
    | { type: 'left'; sensor: number; id: number }
    /** Two things began to touch, and one has a name, a tag or an act. `impulse` is in kg px/s. Tiles have no id. */
    | { type: 'collided'; ids: number[]; speed: number; impulse: number }
    /** `joint` is the id of a joint that broke or was removed. */
    | { type: 'broke'; joint: number; name?: string }
  );
