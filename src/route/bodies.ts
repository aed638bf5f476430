// What the search sees of bodies.
import { distanceToShape, type Shape, shapeBounds } from '../geometry/shape.js';
import { length, type Point } from '../math/point.js';
import { type Pose, toLocal } from '../math/pose.js';
import type { Rect } from '../math/rect.js';
import type { Act, SceneProp } from '../scene/body.js';
import { objectWithId } from '../scene/map-objects.js';
import { shapeOf } from '../scene/parts.js';
import type { GameWorld } from '../rules/world.js';

/** A shape where it now is. `area` is its bounding box. */
export type PlacedShape = Pose & { shape: Shape; area: Rect };
export type PlacedBody = PlacedShape & { id: number };

export const DOT: Shape = { type: 'circle', radius: 0 };

export function placeShape(shape: Shape, { x, y, angle }: Pose): PlacedShape {
  return { shape, x, y, angle, area: shapeBounds(shape, { x, y, angle }) };
}

export function placedBodies({ bodies, scene }: GameWorld, ids: number[]): PlacedBody[] {
  return ids.flatMap((id) => {
    const origin = bodies.originOf(id);
    if (!origin) return [];
    const shape = objectWithId(scene.map, id)?.object.point ? DOT : shapeOf(origin, scene);
    return { id, ...placeShape(shape, bodies.actors.get(id)?.body ?? origin) };
  });
}

/** Unlike `find`, it leaves out a body that merely has the act for its name or tag. */
export function propsActing({ bodies }: GameWorld, act: Act): SceneProp[] {
  return bodies.find(act).flatMap((id) => {
    const origin = bodies.originOf(id);
    return origin?.kind === 'prop' && origin.acts === act ? origin : [];
  });
}

export function idsActing(world: GameWorld, act: Act): number[] {
  return propsActing(world, act).map(({ id }) => id);
}

export function gapToArea({ x, y, width, height }: Rect, point: Point): number {
  return length(
    Math.max(x - point.x, 0, point.x - x - width),
    Math.max(y - point.y, 0, point.y - y - height),
  );
}

export function gapTo(placed: PlacedShape, point: Point): number {
  return distanceToShape(placed.shape, toLocal(placed, point));
}

/** The nearest that is less than `within` pixels away. */
export function nearestOf<T extends PlacedShape>(
  shapes: T[],
  point: Point,
  within = Infinity,
): T | undefined {
  let nearest: T | undefined;
  let least = within;
  for (const placed of shapes) {
    const gap = gapToArea(placed.area, point) < least ? gapTo(placed, point) : Infinity;
    if (gap >= least) continue;
    nearest = placed;
    least = gap;
  }
  return nearest;
}
