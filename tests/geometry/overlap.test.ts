import fc from 'fast-check';
import clipping from 'polygon-clipping';
import { expect, test } from 'vitest';
import { polygonsOverlap } from '../../src/index.js';
import { SEEDED } from '../support/play.js';
import { outline, rectangle, shifted, simpleOutline } from './outlines.js';

const SQUARE = rectangle(0, 0, 10, 10);
const U = outline(0, 0, 10, 0, 10, 20, 20, 20, 20, 0, 30, 0, 30, 30, 0, 30);

test.each([
  [
    'the starting pair',
    outline(100, 100, 200, 100, 300, 300, 100, 200),
    outline(100, 50, 200, 70, 300, 150, 150, 100),
    true,
  ],
  ['bars that cross', rectangle(0, 10, 30, 10), rectangle(10, 0, 10, 30), true],
  ['one inside the other', SQUARE, rectangle(4, 4, 1, 1), true],
  ['the same outline', U, U, true],
  ['a shared edge', SQUARE, rectangle(10, 0, 10, 10), true],
  ['a shared corner', SQUARE, rectangle(10, 10, 10, 10), true],
  ['a corner on an edge', SQUARE, outline(10, 5, 20, 0, 20, 10), true],
  ['a gap of 0.01 px', SQUARE, rectangle(10.01, 0, 10, 10), false],
  ['a piece in the notch of a U', U, rectangle(10.01, 0, 9.98, 19.99), false],
])('%s, in either order and winding', (_, a, b, expected) => {
  for (const one of [a, [...a].reverse()]) {
    for (const other of [b, [...b].reverse()])
      expect([polygonsOverlap(one, other), polygonsOverlap(other, one)]).toEqual([expected, expected]);
  }
});

test('bad corners are refused by their place', () => {
  expect(() => polygonsOverlap(SQUARE, outline(0, 0, 1, 1))).toThrow('b: a polygon needs');
  expect(() => polygonsOverlap(outline(0, 0, 1, NaN, 2, 0), SQUARE)).toThrow('a[1]');
});

test('it agrees with a sweep-line clipper and whole-number arithmetic', () => {
  const ring = (points) => [points.map(({ x, y }) => [x, y])];
  // Outlines that share a point but no area have a corner of one on an edge of the other.
  const touches = (corners, other) =>
    corners.some((p) =>
      other.some((from, at) => {
        const [u, v] = shifted([from, other[(at + 1) % other.length]], -p.x, -p.y);
        return u.x * v.y === u.y * v.x && u.x * v.x + u.y * v.y <= 0;
      }),
    );
  const seen = { area: 0, touch: 0, apart: 0 };
  const offset = fc.integer({ min: -7, max: 7 });
  const property = fc.property(simpleOutline, simpleOutline, offset, offset, (a, start, dx, dy) => {
    const b = shifted(start, dx, dy);
    const sharesArea = clipping.intersection(ring(a), ring(b)).length > 0;
    const kind = sharesArea ? 'area' : touches(a, b) || touches(b, a) ? 'touch' : 'apart';
    seen[kind]++;
    expect(polygonsOverlap(a, b)).toBe(kind !== 'apart');
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
});
