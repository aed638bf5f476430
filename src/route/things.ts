// What the search sees of bodies.
import { distanceToShape, type Shape, shapeBounds } from '../geometry/shape.js';
import { length, type Point } from '../math/point.js';
import { type Pose, toLocal } from '../math/pose.js';
import type { Rect } from '../math/rect.js';
import type { Act, SceneProp } from '../scene/body.js';
import { shapeOf } from '../scene/parts.js';
import { objectWithId } from '../scene/map-objects.js';
import type { SimWorld } from '../sim/world.js';

/** A shape where it now is. `area` is its bounding box. */
export type Figure = Pose & { shape: Shape; area: Rect };
export type Thing = Figure & { id: number };

export const DOT: Shape = { type: 'circle', radius: 0 };

export function figureOf(shape: Shape, { x, y, angle }: Pose): Figure {
  return { shape, x, y, angle, area: shapeBounds(shape, { x, y, angle }) };
}

export function thingsWithIds({ bodies, scene }: SimWorld, ids: number[]): Thing[] {
  return ids.flatMap((id) => {
    const origin = bodies.originOf(id);
    if (!origin) return [];
    const shape = objectWithId(scene.map, id)?.object.point ? DOT : shapeOf(origin, scene);
    return { id, ...figureOf(shape, bodies.actors.get(id)?.body ?? origin) };
  });
}

/** A body that is only called "key" is none. */
export function propsActing({ bodies }: SimWorld, act: Act): SceneProp[] {
  return bodies.find(act).flatMap((id) => {
    const origin = bodies.originOf(id);
    return origin?.kind === 'prop' && origin.acts === act ? origin : [];
  });
}

export function idsActing(world: SimWorld, act: Act): number[] {
  return propsActing(world, act).map(({ id }) => id);
}

export function gapToArea({ x, y, width, height }: Rect, point: Point): number {
  return length(
    Math.max(x - point.x, 0, point.x - x - width),
    Math.max(y - point.y, 0, point.y - y - height),
  );
}

export function gapTo(figure: Figure, point: Point): number {
  return distanceToShape(figure.shape, toLocal(figure, point));
}

/** The nearest that is less than `within` pixels away. */
export function nearestOf<T extends Figure>(figures: T[], point: Point, within = Infinity): T | undefined {
  let nearest: T | undefined;
  let least = within;
  for (const figure of figures) {
    const gap = gapToArea(figure.area, point) < least ? gapTo(figure, point) : Infinity;
    if (gap >= least) continue;
    nearest = figure;
    least = gap;
  }
  return nearest;
}
