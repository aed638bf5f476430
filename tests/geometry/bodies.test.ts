import fc from 'fast-check';
import { World } from 'planck';
import { expect, test } from 'vitest';
import { convexPieces } from '../../src/geometry/convex-pieces.js';
import { polygonContains, sideOf, signedArea } from '../../src/geometry/polygon.js';
import { addPolygonFixtures, createUnits } from '../../src/physics/index.js';
import { SEEDED } from '../support/play.js';
import { outline, shifted, simpleOutline, star } from './outlines.js';

function bodyOf(points, pixelsPerMeter = 1) {
  const body = new World().createDynamicBody();
  return { body, fixtures: addPolygonFixtures(body, createUnits(pixelsPerMeter), points, { density: 2 }) };
}

test('convex pieces cover an outline once, and nothing else', () => {
  // The offsets keep the probes off every line between two grid points.
  const probes = Array.from({ length: 100 }, (_, at) => ({
    x: (at % 10) - 5 + Math.SQRT1_2,
    y: Math.floor(at / 10) - 5 + 1 / Math.PI,
  }));
  const property = fc.property(simpleOutline, fc.integer({ min: 3, max: 12 }), (points, most) => {
    const pieces = convexPieces(points, most);
    expect(pieces.reduce((sum, piece) => sum + signedArea(piece), 0)).toBe(Math.abs(signedArea(points)));
    for (const piece of pieces) {
      expect(piece.length).toBeLessThanOrEqual(most);
      expect(piece.every((corner, at) => sideOf(piece.at(at - 2), piece.at(at - 1), corner) === 1)).toBe(
        true,
      );
    }
    expect(probes.map((probe) => pieces.filter((piece) => polygonContains(piece, probe)).length)).toEqual(
      probes.map((probe) => Number(polygonContains(points, probe))),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 600 });
});

test.each([
  ['an L', outline(0, 0, 1, 0, 1, 1, 2, 1, 2, 2, 0, 2), 1, 3, [5 / 6, 7 / 6]],
  ['a 16-gon', shifted(star(16, 60), 30, 0), 30, 32 * Math.sin(Math.PI / 8), [1, 0]],
  [
    'a star of 1,000 corners',
    shifted(star(1000, 300, 150), 60, -30),
    30,
    25_000 * Math.sin(Math.PI / 500),
    [2, -1],
  ],
  ['a disc of 1,000 corners', star(1000, 90), 30, 4500 * Math.sin(Math.PI / 500), [0, 0]],
  [
    'collinear and repeated corners',
    outline(0, 0, 1, 0, 2, 0, 4, 0, 4, 1, 4, 2, 4, 2, 0, 2, 0, 1, 0, 0),
    1,
    8,
    [2, 1],
  ],
])('%s has its true mass and centre, in either winding', (_, points, scale, area, [x, y]) => {
  for (const corners of [points, [...points].reverse()]) {
    const { body } = bodyOf(corners, scale);
    expect(body.getMass()).toBeCloseTo(2 * area, 6);
    expect(body.getLocalCenter()).toMatchObject({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
  }
});

test('a 16-gon keeps 16 corners', () => {
  const corners = bodyOf(star(16, 2)).fixtures.flatMap((fixture) => fixture.getShape().m_vertices);
  expect(new Set(corners.map(({ x, y }) => `${x} ${y}`)).size).toBe(16);
});

test.each([
  [outline(0, 0, 10, 10, 10, 0, 0, 10), 'crosses itself, at (5, 5)'],
  [outline(0, 0, 10, 0, 10, 10, 5, 0, 0, 10), 'crosses itself, at (5, 0)'],
  [outline(3, 4, 6, 8, 9, 12), 'has no area, at (3, 4)'],
  [star(1001, 100), 'has 1001 corners, and the limit is 1000'],
])('a bad outline is refused with its place: %#', (points, message) => {
  expect(() => bodyOf(points)).toThrow(message);
});
