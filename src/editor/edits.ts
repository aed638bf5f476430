// Changes to a scene. Each returns a new scene that shares whatever it did not touch.
import { centroidOf } from '../geometry/polygon.js';
import type { Shape } from '../geometry/shape.js';
import { type Point, subtract } from '../math/point.js';
import { bodySchema } from '../scene/body.js';
import { nextIdIn, type Scene, type SceneSource } from '../scene/scene.js';
import { parseWith } from '../scene/schema-errors.js';
import { roomId } from './items.js';

type WithoutId<T> = T extends unknown ? Omit<T, 'id'> : never;
type BodyDraft = WithoutId<NonNullable<SceneSource['bodies']>[number]>;

/** Rounding keeps saved scenes readable. Adding 0 removes a negative zero, which JSON cannot keep. */
export function tidy(value: number, digits = 2): number {
  return Number(value.toFixed(digits)) + 0;
}

export function tidyPoint({ x, y }: Point): Point {
  return { x: tidy(x), y: tidy(y) };
}

/** An outline in world pixels as a body, about its own centre of mass. */
export function polygonBody(outline: Point[]): Point & { shape: Shape } {
  const center = tidyPoint(centroidOf(outline));
  return {
    ...center,
    shape: { type: 'polygon', points: outline.map((corner) => tidyPoint(subtract(corner, center))) },
  };
}

export function addBody(scene: Scene, draft: BodyDraft): Scene {
  return { ...scene, bodies: [...scene.bodies, parseWith(bodySchema, { id: nextIdIn(scene), ...draft })] };
}

/** With `undefined` the field is left out, as it is in a file. */
export function withField<T extends object, Key extends keyof T>(
  item: T,
  key: Key,
  value: T[Key] | undefined,
): T {
  const changed = { ...item, [key]: value };
  if (value === undefined) Reflect.deleteProperty(changed, key);
  return changed;
}

export function changeIn<T extends { id: number }>(
  list: T[],
  ids: { has(id: number): boolean },
  change: (item: T) => T,
): T[] {
  return list.some(({ id }) => ids.has(id))
    ? list.map((item) => (ids.has(item.id) ? change(item) : item))
    : list;
}

export function remove(scene: Scene, ids: ReadonlySet<number>): Scene {
  const stays = ({ id }: { id: number }): boolean => !ids.has(id);
  const rooms = scene.camera.rooms?.filter((_, at) => !ids.has(roomId(at)));
  return {
    ...scene,
    bodies: scene.bodies.filter(stays),
    spawners: scene.spawners.filter(stays),
    joints: scene.joints.filter((joint) => stays(joint) && !ids.has(joint.b) && !ids.has(joint.a ?? 0)),
    follow: scene.follow.filter((id) => !ids.has(id)),
    camera: rooms?.length === scene.camera.rooms?.length ? scene.camera : { ...scene.camera, rooms },
  };
}
