// All that can be selected goes by one number: its id, or for a camera room minus one minus its index.
import { distanceToShape, type Shape, shapeBounds } from '../geometry/shape.js';
import { distance, nearestOnSegment, type Point } from '../math/point.js';
import { type Pose, toLocal, toWorld } from '../math/pose.js';
import { boundsOf, centerOf, contains, cornersOf, grow, intersects, type Rect } from '../math/rect.js';
import type { SceneBody } from '../scene/body.js';
import { isFixed, isSpan, shapeOf } from '../scene/parts.js';
import type { SceneJoint } from '../scene/joint.js';
import type { Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';

/** Something with a place and an outline. */
export type Figure = Pose & { id: number; shape: Shape };

export const WORLD: Pose = { x: 0, y: 0, angle: 0 };
/** Pixels at the standard scale. */
const SPAWNER_RADIUS = 30;

export function roomId(index: number): number {
  return -1 - index;
}

const bodiesById = new WeakMap<SceneBody[], Map<number | undefined, SceneBody>>();

export function bodyOf({ bodies }: Scene, id: number | undefined): SceneBody | undefined {
  let index = bodiesById.get(bodies);
  if (!index) bodiesById.set(bodies, (index = new Map(bodies.map((body) => [body.id, body]))));
  return index.get(id);
}

/** Whether forces move it. A kinematic body moves, but no joint can pull it. */
export function isDynamic(body: SceneBody): boolean {
  return body.kind !== 'prop' || body.type === 'dynamic';
}

function figureOfBody(body: SceneBody, scene: Scene): Figure {
  return {
    id: body.id,
    x: body.x,
    y: body.y,
    angle: body.kind === 'prop' ? body.angle : 0,
    shape: shapeOf(body, scene),
  };
}

/** Rooms, spawners and bodies, from the bottom of the picture up. */
export function figuresOf(scene: Scene): Figure[] {
  const bodies = [...scene.bodies.filter(isFixed), ...scene.bodies.filter((body): boolean => !isFixed(body))];
  return [
    ...(scene.camera.rooms ?? []).map((room, at): Figure => ({
      id: roomId(at),
      ...centerOf(room),
      angle: 0,
      shape: { type: 'box', width: room.width, height: room.height },
    })),
    ...scene.spawners.map(({ id, x, y }): Figure => ({
      id,
      x,
      y,
      angle: 0,
      shape: { type: 'circle', radius: SPAWNER_RADIUS * unitOf(scene) },
    })),
    ...bodies.map((body) => figureOfBody(body, scene)),
  ];
}

export function selectedFigures(scene: Scene, ids: ReadonlySet<number>): Figure[] {
  const bodies = scene.bodies.filter(({ id }) => ids.has(id));
  return figuresOf({ ...scene, bodies }).filter(({ id }) => ids.has(id));
}

/** The frame of a joint's end. Characters never turn, whichever way they face. */
export function frameOf(scene: Scene, id: number | undefined): Pose {
  const body = bodyOf(scene, id);
  return body ? figureOfBody(body, scene) : WORLD;
}

export function endsOf(scene: Scene, joint: SceneJoint): [Point, Point] {
  return [toWorld(frameOf(scene, joint.a), joint.anchorA), toWorld(frameOf(scene, joint.b), joint.anchorB)];
}

/** The bodies within `slack` pixels of a point: those under it first, and of those the topmost. */
export function bodiesAt(scene: Scene, point: Point, slack: number): SceneBody[] {
  return scene.bodies
    .map((body) => ({
      body,
      gap: distanceToShape(shapeOf(body, scene), toLocal(figureOfBody(body, scene), point)),
    }))
    .filter(({ gap }) => gap <= slack)
    .reverse()
    .sort((a, b) => a.gap - b.gap || Number(isFixed(a.body)) - Number(isFixed(b.body)))
    .map(({ body }) => body);
}

/** Joints lie on top. A room is taken by its edge, so that what is in it stays within reach. */
export function itemAt(scene: Scene, point: Point, slack: number): number | undefined {
  const joint = scene.joints.findLast(
    (one) => distance(point, nearestOnSegment(point, ...endsOf(scene, one))) <= slack,
  );
  const spawner = scene.spawners.findLast((one) => distance(one, point) <= SPAWNER_RADIUS * unitOf(scene));
  const room =
    scene.camera.rooms?.findIndex(
      (one) => contains(grow(one, slack), point) && !contains(grow(one, -slack), point),
    ) ?? -1;
  return (
    (joint ?? bodiesAt(scene, point, slack / 2).at(0) ?? spawner)?.id ?? (room < 0 ? undefined : roomId(room))
  );
}

/** What a marquee touches. A room, a spring or a rope has to lie wholly inside it. */
export function itemsIn(scene: Scene, area: Rect): number[] {
  const isTaken = (figure: Figure): boolean => {
    const bounds = shapeBounds(figure.shape, figure);
    return figure.id < 0
      ? cornersOf(bounds).every((corner) => contains(area, corner))
      : intersects(area, bounds);
  };
  const spans = scene.joints.filter(
    (joint) => isSpan(joint) && endsOf(scene, joint).every((end) => contains(area, end)),
  );
  return [...figuresOf(scene).filter(isTaken), ...spans].map(({ id }) => id);
}

export function boundsOfFigures(figures: Figure[]): Rect {
  return boundsOf(figures.flatMap((figure) => cornersOf(shapeBounds(figure.shape, figure))));
}
