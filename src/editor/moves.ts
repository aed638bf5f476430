// Moving, turning and stretching things, with all that is joined to them.
import type { Shape } from '../geometry/shape.js';
import { add, type Point, subtract } from '../math/point.js';
import { type Pose, rotate, toLocal, toWorld } from '../math/pose.js';
import type { SceneBody } from '../scene/body.js';
import type { SceneJoint } from '../scene/joint.js';
import { isSpan } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import { changeIn, tidy, tidyPoint } from './edits.js';
import { bodyOf, type Figure, frameOf, isDynamic, roomId, selectedFigures } from './items.js';
import { rejoin } from './joints.js';
import { withPathAlong } from './paths.js';

/** A figure's new pose, and how much it is stretched along its own axes. An `exact` body is taken as it is. */
type Placement = Pose & { stretch?: Point; exact?: SceneBody };
type Placements = Map<number | undefined, Placement>;

/** Pixels. A drag squeezes nothing smaller. */
const SMALLEST = 1;

/** Rounds a number only if it has changed, so that a typed one lasts. */
function settled(next: number, old: number, digits?: number): number {
  return Math.abs(next - old) < 1e-9 ? old : tidy(next, digits);
}

function settledPoint(next: Point, old: Point): Point {
  return { x: settled(next.x, old.x), y: settled(next.y, old.y) };
}

function stretched(point: Point, by: Point | undefined): Point {
  return by ? tidyPoint({ x: point.x * by.x, y: point.y * by.y }) : point;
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

function placedBody(body: SceneBody, placement: Placement): SceneBody {
  const { stretch, angle, exact } = placement;
  const moved = withPathAlong(exact ?? { ...body, ...settledPoint(placement, body) }, body);
  if (moved.kind !== 'prop') return moved;
  const { picture, shape } = moved;
  return {
    ...moved,
    angle: settled(angle, moved.angle, 6),
    shape: stretch && !exact ? stretchShape(shape, stretch) : shape,
    ...(stretch &&
      picture && {
        picture: { ...picture, width: picture.width * stretch.x, height: picture.height * stretch.y },
      }),
  };
}

/** Adds the bodies that are pinned onto placed ones, such as a car's wheels, and those pinned onto them in turn. */
function addRiders(scene: Scene, placements: Placements): void {
  const pinsOn = new Map<number | undefined, SceneJoint[]>();
  for (const joint of scene.joints) {
    if (isSpan(joint) || joint.a === undefined) continue;
    const pins = pinsOn.get(joint.a) ?? [];
    pins.push(joint);
    pinsOn.set(joint.a, pins);
  }
  // The loop also visits the entries that it adds.
  for (const [id, carrier] of placements) {
    for (const { anchorA, b } of pinsOn.get(id) ?? []) {
      const rider = bodyOf(scene, b);
      if (!rider || !isDynamic(rider) || placements.has(b)) continue;
      const was = frameOf(scene, id);
      const turn = carrier.angle - was.angle;
      const fromPin = rotate(subtract(frameOf(scene, b), toWorld(was, anchorA)), turn);
      const pin = toWorld(carrier, stretched(anchorA, carrier.stretch));
      placements.set(b, { ...add(pin, fromPin), angle: frameOf(scene, b).angle + turn });
    }
  }
}

function placedCamera({ camera }: Scene, placements: Placements): Scene['camera'] {
  if (!camera.rooms?.some((_, at) => placements.has(roomId(at)))) return camera;
  const rooms = camera.rooms.map((room, at) => {
    const placement = placements.get(roomId(at));
    if (!placement) return room;
    const size = stretched({ x: room.width, y: room.height }, placement.stretch);
    const [width, height] = [Math.max(size.x, SMALLEST), Math.max(size.y, SMALLEST)];
    return {
      ...room,
      ...tidyPoint({ x: placement.x - width / 2, y: placement.y - height / 2 }),
      width,
      height,
    };
  });
  return { ...camera, rooms };
}

/** The world ends of the selected springs and ropes, by their joints' ids. */
function worldEndsOf(scene: Scene, ids: ReadonlySet<number>): Figure[] {
  return scene.joints
    .filter((joint) => ids.has(joint.id) && isSpan(joint) && joint.a === undefined)
    .map(({ id, anchorA }) => ({ id, ...anchorA, angle: 0, shape: { type: 'circle', radius: 0 } }));
}

/** Moves, turns and stretches figures. `to` gives each one's placement. */
export function place(scene: Scene, ids: ReadonlySet<number>, to: (figure: Figure) => Placement): Scene {
  const figures = [...selectedFigures(scene, ids), ...worldEndsOf(scene, ids)];
  const placements: Placements = new Map(figures.map((figure) => [figure.id, to(figure)]));
  addRiders(scene, placements);
  const placed = <T extends { id: number }>(list: T[], change: (item: T, placement: Placement) => T): T[] =>
    changeIn(list, placements, (item) => change(item, placements.get(item.id) as Placement));
  const moved = {
    ...scene,
    bodies: placed(scene.bodies, placedBody),
    spawners: placed(scene.spawners, (one, placement) => ({ ...one, ...settledPoint(placement, one) })),
    camera: placedCamera(scene, placements),
  };
  const joints = scene.joints.map((joint) => {
    const [a, b] = [placements.get(joint.a), placements.get(joint.b)];
    if (!a && !b) return joint;
    const worldEnd = placements.get(joint.id);
    const anchorA = worldEnd ? tidyPoint(worldEnd) : stretched(joint.anchorA, a?.stretch);
    return rejoin(scene, moved, joint, { ...joint, anchorA, anchorB: stretched(joint.anchorB, b?.stretch) });
  });
  return { ...moved, joints };
}

function stretchBetween(from: Shape, to: Shape): Point | undefined {
  if (from === to) return undefined;
  if (from.type === 'box' && to.type === 'box')
    return { x: to.width / from.width, y: to.height / from.height };
  if (from.type === 'circle' && to.type === 'circle')
    return { x: to.radius / from.radius, y: to.radius / from.radius };
  return undefined;
}

/** Gives a body a typed place, angle or size, with no rounding. */
export function placeExactly(scene: Scene, body: SceneBody): Scene {
  return place(scene, new Set([body.id]), ({ shape }) => ({
    x: body.x,
    y: body.y,
    angle: body.kind === 'prop' ? body.angle : 0,
    stretch: body.kind === 'prop' ? stretchBetween(shape, body.shape) : undefined,
    exact: body,
  }));
}

/** Moves a selection. A selected joint whose bodies stay behind slides over them. */
export function shift(scene: Scene, ids: ReadonlySet<number>, by: Point): Scene {
  const moved = place(scene, ids, (figure) => ({ ...add(figure, by), angle: figure.angle }));
  const stays = (id: number | undefined): boolean => bodyOf(moved, id) === bodyOf(scene, id);
  const slide = (id: number | undefined, anchor: Point): Point =>
    tidyPoint(toLocal(frameOf(moved, id), add(toWorld(frameOf(moved, id), anchor), by)));
  const joints = changeIn(moved.joints, ids, (joint) =>
    stays(joint.a) && stays(joint.b)
      ? { ...joint, anchorA: slide(joint.a, joint.anchorA), anchorB: slide(joint.b, joint.anchorB) }
      : joint,
  );
  return { ...moved, joints };
}
