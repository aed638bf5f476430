// planck 1.4.2 gets the y of a polygon's centre of mass wrong, and with it the inertia.
import { type MassData, Polygon } from 'planck';
import { centroidOf } from '../geometry/polygon.js';
import type { Point } from '../math/point.js';

/** A shape's own method is replaced, so that the mend lasts through every later `resetMassData`. */
function mend(polygon: Polygon): void {
  const center = centroidOf(polygon.m_vertices);
  const squared = ({ x, y }: Point): number => x * x + y * y;
  polygon.computeMass = (data, density): void => {
    Polygon.prototype.computeMass.call(polygon, data, density);
    // The inertia is about the origin, and planck has moved it there from the wrong centre.
    data.I += data.mass * (squared(center) - squared(data.center));
    data.center.x = center.x;
    data.center.y = center.y;
  };
}

/** Tries a trapezium, whose centre is not the mean of its corners. */
function hasFault(): boolean {
  const corners = [
    { x: 0, y: 0 },
    { x: 3, y: 0 },
    { x: 2, y: 1 },
    { x: 1, y: 1 },
  ];
  const data: MassData = { mass: 0, center: { x: 0, y: 0 }, I: 0 };
  new Polygon(corners).computeMass(data, 1);
  return Math.abs(data.center.y - centroidOf(corners).y) > 1e-6;
}

const IS_FAULTY = hasFault();

export function createPolygon(corners: Point[]): Polygon {
  const polygon = new Polygon(corners);
  if (IS_FAULTY) mend(polygon);
  return polygon;
}
