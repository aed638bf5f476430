import { lerp } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import type { Origin } from '../scene/origin.js';
import { fixedBodyOf } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import type { Motion } from '../sim/actor.js';
import type { Rows } from '../state/rows.js';
import type { CharacterState } from './characters/character.js';
import type { ClipState } from './clips.js';
import type { GameState } from './world.js';

/** Where each of an actor's numbers lies. A character never spins, so the height of its top-down hop takes that place. A prop has its mass in place of health. */
export const Field = {
  x: 0,
  y: 1,
  angle: 2,
  vx: 3,
  vy: 4,
  spin: 5,
  lift: 5,
  hp: 6,
  mass: 6,
  flags: 7,
} as const;
export const STRIDE = 8;
/** Actors whose numbers share one array. */
export const PAGE = 32;

/** An actor's switches, as the bits of one number. Above them is the index of its mode in `MODES`. */
export const Flag = {
  flung: 1,
  resting: 2,
  grounded: 4,
  asleep: 8,
  wallLeft: 16,
  wallRight: 32,
  invulnerable: 64,
} as const;
export const MODE_SHIFT = 8;

/** One moment, compact and never changed. It is all that the camera, the renderer and the panels read. */
export type Snapshot = Readonly<
  GameState & {
    scene: Scene;
    /** Whether any of the map's objects has been moved or removed. */
    hasChangedObjects: boolean;
    /** The actors, in the order of creation. Snapshots share one list for as long as none comes, goes or changes. */
    cast: readonly Origin[];
    /** Their numbers. Snapshots share the pages in which nothing has changed, and the whole list if that is all of them. */
    pages: readonly Float32Array[];
    /** By the body's id. */
    clips?: Rows<ClipState>;
    /** By slot, with no gaps. */
    players: readonly { origin: Origin; state: CharacterState }[];
  }
>;

/** A moment between two ticks: `alpha` of the way from `before` to `now`. */
export type Moment = { before: Snapshot; now: Snapshot; alpha: number };

const indexes = new WeakMap<Snapshot['cast'], Map<number, number>>();

/** Where in the cast the actor with this id is. */
export function indexOf({ cast }: Snapshot, id: number): number | undefined {
  let index = indexes.get(cast);
  if (!index) {
    indexes.set(cast, (index = new Map<number, number>()));
    for (let at = 0; at < cast.length; at++) index.set(cast[at].id, at);
  }
  return index.get(id);
}

/** Of an actor or a fixed body. */
export function originIn(snapshot: Snapshot, id: number): Origin | undefined {
  return snapshot.cast[indexOf(snapshot, id) ?? -1] ?? fixedBodyOf(snapshot.scene, id);
}

/** Of the actor at an index of the cast. */
export function valueAt({ pages }: Snapshot, index: number, field: number): number {
  return pages[Math.floor(index / PAGE)][(index % PAGE) * STRIDE + field];
}

/** 0 if there is no such actor. */
export function valueOf(snapshot: Snapshot, id: number, field: keyof typeof Field): number {
  const index = indexOf(snapshot, id);
  return index === undefined ? 0 : valueAt(snapshot, index, Field[field]);
}

/** Where an actor or a fixed body is drawn. */
export function poseAt({ before, now, alpha }: Moment, id: number): Pose | undefined {
  if (indexOf(now, id) === undefined) return fixedBodyOf(now.scene, id);
  const from = indexOf(before, id) === undefined ? now : before;
  const between = (field: keyof Pose): number =>
    lerp(valueOf(from, id, field), valueOf(now, id, field), alpha);
  return { x: between('x'), y: between('y'), angle: between('angle') };
}

/** Of the actor at an index of the cast. */
export function motionAt(snapshot: Snapshot, index: number): Motion {
  const [x, y, angle, vx, vy, spin] = [0, 1, 2, 3, 4, 5].map((field) => valueAt(snapshot, index, field) + 0);
  return { x, y, angle, vx, vy, spin: snapshot.cast[index].kind === 'prop' ? spin : 0 };
}
