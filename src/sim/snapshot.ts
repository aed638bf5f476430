import { copyJson } from '../encoding/plain-data.js';
import { lerp } from '../math/point.js';
import type { Pose } from '../math/pose.js';
import { fixedBodyOf } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { type Actor, type Cast, Flag, type Motion } from './actor.js';
import type { SimWorld, WorldState } from './world.js';

/** Where each of an actor's numbers lies in `Snapshot.values`. */
export const Slot = { x: 0, y: 1, angle: 2, vx: 3, vy: 4, spin: 5, hp: 6, flags: 7 } as const;
export const STRIDE = 8;

/** Exact, or rounded as a snapshot keeps them. */
export type Values = Float64Array | Float32Array;

/** One moment, compact and never changed. It is all that the camera, the renderer and the panels read. */
export type Snapshot = Readonly<WorldState & { scene: Scene; cast: Cast; values: Float32Array }>;

/** A moment between two ticks: `share` of the way from `before` to `now`. */
export type Moment = { before: Snapshot; now: Snapshot; share: number };

/** Only props turn. For the rest, the angle is where they face. */
export function angleOf({ origin, body, heading }: Actor): number {
  return origin.kind === 'prop' ? body.angle : heading;
}

/** Every actor's numbers, exact. Adding 0 removes the sign of a zero, which JSON could not keep. */
export function valuesOf({ bodies }: SimWorld): Float64Array {
  const values = new Float64Array(bodies.actors.size * STRIDE);
  let at = 0;
  for (const actor of bodies.actors.values()) {
    const { body } = actor;
    values[at + Slot.x] = body.x + 0;
    values[at + Slot.y] = body.y + 0;
    values[at + Slot.angle] = angleOf(actor) + 0;
    values[at + Slot.vx] = body.vx + 0;
    values[at + Slot.vy] = body.vy + 0;
    values[at + Slot.spin] = body.spin + 0;
    values[at + Slot.hp] = actor.hp;
    values[at + Slot.flags] =
      (actor.flying ? Flag.flying : 0) | (actor.held ? Flag.held : 0) | (body.awake ? 0 : Flag.asleep);
    at += STRIDE;
  }
  return values;
}

function isSame(rounded: Float32Array, exact: Float64Array): boolean {
  for (let at = 0; at < exact.length; at++) if (rounded[at] !== Math.fround(exact[at])) return false;
  return true;
}

/** Shares with `last` whatever has not changed, so a world at rest takes next to no memory. */
export function takeSnapshot(
  { state, scene, bodies }: SimWorld,
  exact: Float64Array,
  last?: Snapshot,
): Snapshot {
  const { cast } = bodies.moving;
  const values = last?.cast === cast && isSame(last.values, exact) ? last.values : new Float32Array(exact);
  return { ...copyJson(state), scene, cast, values };
}

export function valueOf(snapshot: Snapshot, id: number, field: keyof typeof Slot): number {
  return snapshot.values[(snapshot.cast.indexOf.get(id) ?? NaN) * STRIDE + Slot[field]] ?? 0;
}

/** Where an actor or a fixed body is drawn. */
export function poseAt({ before, now, share }: Moment, id: number): Pose | undefined {
  if (!now.cast.indexOf.has(id)) return fixedBodyOf(now.scene, id);
  const from = before.cast.indexOf.has(id) ? before : now;
  const between = (field: keyof Pose): number =>
    lerp(valueOf(from, id, field), valueOf(now, id, field), share);
  return { x: between('x'), y: between('y'), angle: between('angle') };
}

/** Of the actor at an index of the cast. */
export function motionAt({ values }: { values: Values }, index: number): Motion {
  const [x, y, angle, vx, vy, spin] = Array.from(
    values.subarray(index * STRIDE, (index + 1) * STRIDE),
    (value) => value + 0,
  );
  return { x, y, angle, vx, vy, spin };
}
