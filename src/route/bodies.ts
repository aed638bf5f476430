// What the search sees of bodies.
import { distanceToShape, type Shape, shapeBounds } from '../geometry/shape.js';
import { clamp, length, type Point } from '../math/point.js';
import { type Pose, toLocal } from '../math/pose.js';
import type { Rect } from '../math/rect.js';
import type { Body } from '../physics/body.js';
import { wordOf } from '../scene/act-data.js';
import type { Act, SceneProp } from '../scene/body.js';
import { objectWithId } from '../scene/map-objects.js';
import { shapeOf } from '../scene/parts.js';
import { pressureSwitch } from '../rules/acts/switch.js';
import { type GameWorld, stateOf } from '../rules/world.js';
import { trunkOf } from './player.js';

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

/** The switches that are off, and have a door. */
export function switchesToPress(world: GameWorld): SceneProp[] {
  const on = stateOf(world.state, pressureSwitch)?.on ?? [];
  const hasDoor = (key: string): boolean =>
    propsActing(world, 'door').some((door) => wordOf(door, 'key') === key);
  return propsActing(world, 'switch').filter((one) => !on.includes(one.id) && hasDoor(wordOf(one, 'key')));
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

/** Pixels from a round body or a capsule to the nearest of the shapes, or Infinity if none is less than `within` away. */
export function gapFrom(world: GameWorld, body: Body, shapes: PlacedShape[], within: number): number {
  const settings = world.characters.get(body.id)?.settings;
  const trunk = settings ? trunkOf(settings) : 0;
  const nearest = nearestOf(shapes, body, within + body.reach);
  if (!nearest) return Infinity;
  const level = clamp(nearest.area.y + nearest.area.height / 2 - body.y, -trunk, trunk);
  const gaps = [-trunk, level, trunk].map((down) => gapTo(nearest, { x: body.x, y: body.y + down }));
  const gap = Math.min(...gaps) - (settings?.radius ?? body.reach);
  return gap < within ? Math.max(gap, 0) : Infinity;
}
