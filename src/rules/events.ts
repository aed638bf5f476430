import type { Json } from '../encoding/plain-data.js';
import type { Point } from '../math/point.js';
import type { Act } from '../scene/body.js';
import type { BodyEvent } from '../sim/events.js';

export type Outcome = 'won' | 'lost';
/** An act that took effect, or a player's return to a checkpoint. */
export type Announcement = Act | 'respawn';

/** `id` is the entity that it happened to, and `by` the one that did it, where that is known. */
type GameEvent = Point &
  (
    | { type: 'shot'; id: number; angle: number; by?: number }
    /** A bullet ended, on an entity or (with no id) on something fixed. */
    | { type: 'hit'; id?: number; by?: number }
    /** A player lost health. */
    | { type: 'hurt'; id: number; by?: number }
    | { type: 'died'; id: number; kind: 'player' | 'enemy'; by?: number }
    | { type: 'jumped'; id: number }
    | { type: 'landed'; id: number }
    /** A character was put back, out of a tree or after a fall. */
    | { type: 'returned'; id: number }
    /** `slot` is whose hand it was. */
    | { type: 'grabbed'; id: number; slot: number }
    /** `speed` is in px/s. */
    | { type: 'flung'; id: number; speed: number; slot: number }
    /** A player left by an open edge. */
    | { type: 'fell'; id: number }
    /** Any other body left by an open edge. */
    | { type: 'exited'; id: number }
    /** A blast, from a bomb or from `explode`. `radius` is in pixels. */
    | { type: 'exploded'; radius: number; by?: number }
    /** A blast reached something with a name, a tag or an act. `speed` is in px/s, and `impulse` in kg px/s. */
    | { type: 'blasted'; id: number; speed: number; impulse: number; by?: number }
    | { type: Announcement; id: number; by?: number }
    | { type: 'custom'; name: string; data: Json }
    | { type: 'ended'; outcome: Outcome }
  );

/** Something that happened in a tick, and where. */
export type SimEvent = BodyEvent | GameEvent;

/** For spreading into an event, which has no field that is undefined. */
export function doneBy(by: number | undefined): { by?: number } {
  return by === undefined ? {} : { by };
}
