// Measures between true outlines, without the skin that planck gives to polygons and edges. In metres.
import {
  AABB,
  Distance,
  DistanceInput,
  DistanceOutput,
  type Fixture,
  type Shape,
  SimplexCache,
  type Transform,
  type World,
} from 'planck';
import { add, type Point, scale, subtract } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { Units } from '../units.js';

const input = new DistanceInput();
const output = new DistanceOutput();
const simplex = new SimplexCache();
const childBox = new AABB();

const radiusOf = (shape: Shape): number => (shape.getType() === 'circle' ? shape.getRadius() : 0);

/** The point of a fixture that is nearest to a shape, and the gap between the two, which is at most 0 in an overlap. */
export function nearestOn(fixture: Fixture, shape: Shape, transform: Transform): { at: Point; gap: number } {
  const own = fixture.getShape();
  let nearest = { at: { x: 0, y: 0 }, gap: Infinity };
  input.transformA.set(fixture.getBody().getTransform());
  input.transformB.set(transform);
  for (let childA = 0; childA < own.getChildCount(); childA++) {
    for (let childB = 0; childB < shape.getChildCount(); childB++) {
      input.proxyA.set(own, childA);
      input.proxyB.set(shape, childB);
      simplex.count = 0;
      Distance(output, simplex, input);
      const { pointA, pointB, distance } = output;
      const gap = distance - radiusOf(own) - radiusOf(shape);
      const share = distance > radiusOf(own) ? radiusOf(own) / distance : 1;
      if (gap < nearest.gap) nearest = { at: add(pointA, scale(subtract(pointB, pointA), share)), gap };
    }
  }
  return nearest;
}

/** `area` is in pixels. */
export function boxOf(units: Units, area: Rect): AABB {
  return new AABB(units.toMeters(area), units.toMeters({ x: area.x + area.width, y: area.y + area.height }));
}

/** How many of a fixture's convex parts have their own box in this one. */
export function partsIn(fixture: Fixture, box: AABB): number {
  const shape = fixture.getShape();
  let count = 0;
  for (let child = 0; child < shape.getChildCount(); child++) {
    shape.computeAABB(childBox, fixture.getBody().getTransform(), child);
    if (AABB.testOverlap(childBox, box)) count++;
  }
  return count;
}

/** In no useful order. planck's own answer goes by fat boxes, which depend on how each body came to its place. */
export function fixturesIn(world: World, box: AABB): Fixture[] {
  const near = new Set<Fixture>();
  world.queryAABB(box, (fixture) => !!near.add(fixture));
  return [...near].filter((fixture) => partsIn(fixture, box));
}
