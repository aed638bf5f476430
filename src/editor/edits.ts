// Changes to a scene. Each returns a new scene that shares whatever it did not touch.
import { centroidOf } from '../geometry/polygon.js';
import type { Shape } from '../geometry/shape.js';
import { add, distance, type Point, subtract } from '../math/point.js';
import { type Pose, toLocal, toWorld } from '../math/pose.js';
import { bodySchema, type SceneBody } from '../scene/body.js';
import { isSpan, type SceneJoint } from '../scene/joint.js';
import { nextIdIn, type Scene, type SceneSource } from '../scene/scene.js';
import { parseWith } from '../scene/schema-errors.js';
import { endsOf, type Figure, figuresOf, frameOf, roomId } from './items.js';

type WithoutId<T> = T extends unknown ? Omit<T, 'id'> : never;
type BodyDraft = WithoutId<NonNullable<SceneSource['bodies']>[number]>;

/** A figure's new pose, and how much it is stretched along its own axes. */
type Placement = Pose & { stretch?: Point };

/** Pixels. Nothing can be squeezed smaller. */
const SMALLEST = 1;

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

/** A second player replaces the first. */
export function addBody(scene: Scene, draft: BodyDraft): Scene {
  const old = draft.kind === 'player' ? scene.bodies.find(({ kind }) => kind === 'player') : undefined;
  if (old) return place(scene, new Set([old.id]), () => ({ x: draft.x, y: draft.y, angle: 0 }));
  return { ...scene, bodies: [...scene.bodies, parseWith(bodySchema, { id: nextIdIn(scene), ...draft })] };
}

export function changeIn<T extends { id: number }>(
  list: T[],
  ids: ReadonlySet<number>,
  change: (item: T) => T,
): T[] {
  return list.some(({ id }) => ids.has(id))
    ? list.map((item) => (ids.has(item.id) ? change(item) : item))
    : list;
}

function stretched(point: Point, by: Point = { x: 1, y: 1 }): Point {
  return tidyPoint({ x: point.x * by.x, y: point.y * by.y });
}

function stretchShape(shape: Shape, by: Point): Shape {
  const size = (pixels: number): number => Math.max(tidy(pixels), SMALLEST);
  if (shape.type === 'circle') return { ...shape, radius: size(shape.radius * by.x) };
  if (shape.type === 'box')
    return { ...shape, width: size(shape.width * by.x), height: size(shape.height * by.y) };
  const outline = (points: Point[]): Point[] => points.map((point) => stretched(point, by));
  return shape.type === 'compound'
    ? { ...shape, parts: shape.parts.map(outline) }
    : { ...shape, points: outline(shape.points) };
}

/** A pin stays with its second body, and a span takes the length of its gap, so nothing jumps when the scene starts. */
function rejoin(before: Scene, after: Scene, old: SceneJoint, joint: SceneJoint): SceneJoint {
  const [[wasA, wasB], [a, b]] = [endsOf(before, old), endsOf(after, joint)];
  if (isSpan(joint))
    return {
      ...joint,
      length: Math.max(tidy(joint.length + distance(a, b) - distance(wasA, wasB)), SMALLEST),
    };
  const turn = (scene: Scene): number => frameOf(scene, joint.b).angle - frameOf(scene, joint.a).angle;
  return {
    ...joint,
    anchorA: tidyPoint(toLocal(frameOf(after, joint.a), b)),
    angle: tidy(joint.angle + turn(after) - turn(before), 6),
  };
}

/** Moves, turns and stretches figures. `to` gives each one's placement. */
export function place(scene: Scene, ids: ReadonlySet<number>, to: (figure: Figure) => Placement): Scene {
  const placements = new Map(
    figuresOf(scene).flatMap((figure) => (ids.has(figure.id) ? [[figure.id, to(figure)]] : [])),
  );
  const placed = (id: number): Placement => placements.get(id) as Placement;
  const bodies = changeIn(scene.bodies, ids, (body): SceneBody => {
    const { stretch, angle } = placed(body.id);
    if (body.kind !== 'prop') return { ...body, ...tidyPoint(placed(body.id)) };
    const { picture } = body;
    const resized = stretch && {
      shape: stretchShape(body.shape, stretch),
      ...(picture && {
        picture: { ...picture, width: picture.width * stretch.x, height: picture.height * stretch.y },
      }),
    };
    return { ...body, ...tidyPoint(placed(body.id)), angle: tidy(angle, 6), ...resized };
  });
  const rooms = scene.camera.rooms?.map((room, at) => {
    if (!ids.has(roomId(at))) return room;
    const { x, y, stretch } = placed(roomId(at));
    const size = stretched({ x: room.width, y: room.height }, stretch);
    const [width, height] = [Math.max(size.x, SMALLEST), Math.max(size.y, SMALLEST)];
    return { ...room, ...tidyPoint({ x: x - width / 2, y: y - height / 2 }), width, height };
  });
  const spawners = changeIn(scene.spawners, ids, (spawner) => ({
    ...spawner,
    ...tidyPoint(placed(spawner.id)),
  }));
  const moved = {
    ...scene,
    bodies,
    spawners,
    camera: [...ids].some((id) => id < 0) ? { ...scene.camera, rooms } : scene.camera,
  };
  const joints = scene.joints.map((joint) => {
    const [a, b] = [placements.get(joint.a ?? 0), placements.get(joint.b)];
    const anchors = {
      anchorA: stretched(joint.anchorA, a?.stretch),
      anchorB: stretched(joint.anchorB, b?.stretch),
    };
    return a || b ? rejoin(scene, moved, joint, { ...joint, ...anchors }) : joint;
  });
  return { ...moved, joints };
}

/** Moves a selection. A selected joint whose bodies stay behind slides over them. */
export function shift(scene: Scene, ids: ReadonlySet<number>, by: Point): Scene {
  const moved = place(scene, ids, (figure) => ({ ...add(figure, by), angle: figure.angle }));
  const slide = (id: number | undefined, anchor: Point): Point =>
    tidyPoint(toLocal(frameOf(moved, id), add(toWorld(frameOf(moved, id), anchor), by)));
  const joints = changeIn(moved.joints, ids, (joint) =>
    ids.has(joint.b) || ids.has(joint.a ?? 0)
      ? joint
      : { ...joint, anchorA: slide(joint.a, joint.anchorA), anchorB: slide(joint.b, joint.anchorB) },
  );
  return { ...moved, joints };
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

/** Copies the selected part of `source` into `scene`, with the joints inside it. Returns the copies' ids too. */
export function paste(scene: Scene, source: Scene, ids: ReadonlySet<number>, by: Point): [Scene, number[]] {
  let next = nextIdIn(scene);
  const hasPlayer = scene.bodies.some(({ kind }) => kind === 'player');
  const taken = source.bodies.filter(({ id, kind }) => ids.has(id) && !(hasPlayer && kind === 'player'));
  const newIds = new Map(taken.map(({ id }) => [id, next++]));
  const bodies = taken.map((body): SceneBody => {
    const copy = { ...body, id: newIds.get(body.id) ?? 0, ...tidyPoint(add(body, by)) };
    // A picture is a tile of its own scene's map.
    return copy.kind === 'prop' && copy.picture && source.map?.tiles !== scene.map?.tiles
      ? { ...copy, picture: undefined }
      : copy;
  });
  const spawners = source.spawners
    .filter(({ id }) => ids.has(id))
    .map((one) => ({ ...one, id: next++, ...tidyPoint(add(one, by)) }));
  const joints = source.joints
    .filter(({ a, b }) => newIds.has(b) && (a === undefined || newIds.has(a)))
    .map((joint) => {
      const ends =
        joint.a === undefined ? { anchorA: tidyPoint(add(joint.anchorA, by)) } : { a: newIds.get(joint.a) };
      return { ...joint, id: next++, b: newIds.get(joint.b) ?? 0, ...ends };
    });
  const oldRooms = scene.camera.rooms ?? [];
  const rooms = (source.camera.rooms ?? [])
    .filter((_, at) => ids.has(roomId(at)))
    .map((room) => ({ ...room, ...add(room, by) }));
  const pasted = {
    ...scene,
    bodies: [...scene.bodies, ...bodies],
    spawners: [...scene.spawners, ...spawners],
    joints: [...scene.joints, ...joints],
    camera: rooms.length ? { ...scene.camera, rooms: [...oldRooms, ...rooms] } : scene.camera,
  };
  return [
    pasted,
    [...[...bodies, ...spawners].map(({ id }) => id), ...rooms.map((_, at) => roomId(oldRooms.length + at))],
  ];
}
