import fc from 'fast-check';
import { findOutlineFault } from '../../src/geometry/validity.js';

/** `x1, y1, x2, y2, ...` */
export const outline = (...numbers) =>
  numbers.flatMap((x, at) => (at % 2 ? [] : [{ x, y: numbers[at + 1] }]));
export const rectangle = (x, y, w, h) => outline(x, y, x + w, y, x + w, y + h, x, y + h);
export const shifted = (points, dx, dy) => points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

export function star(count, outer, inner = outer) {
  return Array.from({ length: count }, (_, at) => {
    const [angle, radius] = [(2 * Math.PI * at) / count, at % 2 ? inner : outer];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** On a coarse grid, where touching and collinear corners are common. Half start as a fan, to get many corners. */
export const simpleOutline = fc
  .tuple(
    fc.array(fc.record({ x: fc.integer({ min: -5, max: 5 }), y: fc.integer({ min: -5, max: 5 }) }), {
      minLength: 3,
      maxLength: 14,
      size: 'max',
    }),
    fc.boolean(),
  )
  .map(([points, fan]) =>
    fan ? points.sort((a, b) => Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x)) : points.slice(0, 6),
  )
  .filter((points) => !findOutlineFault(points));
