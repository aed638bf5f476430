import { type Body, Vec2, type World } from 'planck';
import { distance, lerp, type Point } from '../math/point.js';
import { grow, type Rect } from '../math/rect.js';
import { bodyOf } from './body.js';
import { Category, isIn } from './filters.js';
import type { RayHit } from './ray-hit.js';
import type { Units } from './units.js';

/** Tiles are solid only near bodies, so a ray has them made ahead of it, `stride` pixels at a time. */
type Area = { bounds: Rect; stride: number; makeSolid(x: number, y: number, reach: number): void };

const MOST_STRIDES = 2048;

/** The shares of a line between which it is in a rectangle. The first is the greater if it never is. */
function spanWithin({ x, y, width, height }: Rect, from: Point, to: Point): [number, number] {
  const spanOn = (start: number, end: number, low: number, high: number): number[] => {
    if (start === end) return start < low || start > high ? [1, 0] : [0, 1];
    return [(low - start) / (end - start), (high - start) / (end - start)].sort((a, b) => a - b);
  };
  const across = spanOn(from.x, to.x, x, x + width);
  const down = spanOn(from.y, to.y, y, y + height);
  return [Math.max(across[0], down[0], 0), Math.min(across[1], down[1], 1)];
}

function nearestHit(world: World, units: Units, from: Point, to: Point): RayHit | undefined {
  let hit: RayHit | undefined;
  if (from.x === to.x && from.y === to.y) return hit;
  world.rayCast(units.toMeters(from), units.toMeters(to), (fixture, point, normal, fraction) => {
    if (fixture.isSensor() || isIn(fixture, Category.gate | Category.probe)) return -1;
    const body = bodyOf(fixture.getBody());
    // Adding 0 turns -0 into 0.
    hit = {
      ...(body && { id: body.id }),
      ...units.toPixels(point),
      normal: { x: normal.x + 0, y: normal.y + 0 },
    };
    return fraction;
  });
  return hit;
}

export function castRay(world: World, units: Units, area: Area, from: Point, to: Point): RayHit | undefined {
  const pointAt = (share: number): Point => ({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
  const [first, last] = spanWithin(grow(area.bounds, area.stride), from, to);
  const span = Math.max(last - first, 0) * distance(from, to);
  const strides = Math.min(Math.ceil(span / area.stride), MOST_STRIDES);
  for (let done = 1; done <= strides; done++) {
    const { x, y } = pointAt(lerp(first, last, (done - 0.5) / strides));
    area.makeSolid(x, y, span / strides);
    // From the start each time, since a ray that begins inside a shape does not see it.
    const hit = done < strides && nearestHit(world, units, from, pointAt(lerp(first, last, done / strides)));
    if (hit) return hit;
  }
  return nearestHit(world, units, from, to);
}

/** As `isBlocked` from a body's position, for only what it has contacts with. That is far quicker than a search of the world. */
export function isBlockedNear(body: Body, units: Units, to: Point, categories: number): boolean {
  const ray = { p1: body.getPosition(), p2: units.toMeters(to), maxFraction: 1 };
  const hit = { normal: new Vec2(), fraction: 0 };
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
    const { contact } = edge;
    const isA = contact.getFixtureA().getBody() !== body;
    const fixture = isA ? contact.getFixtureA() : contact.getFixtureB();
    const child = isA ? contact.getChildIndexA() : contact.getChildIndexB();
    if (!fixture.isSensor() && isIn(fixture, categories) && fixture.rayCast(hit, ray, child)) return true;
  }
  return false;
}

/** Whether something solid of these categories lies between two points. */
export function isBlocked(world: World, units: Units, from: Point, to: Point, categories: number): boolean {
  let blocked = false;
  if (from.x === to.x && from.y === to.y) return blocked;
  world.rayCast(units.toMeters(from), units.toMeters(to), (fixture) => {
    blocked = !fixture.isSensor() && isIn(fixture, categories);
    return blocked ? 0 : -1;
  });
  return blocked;
}
