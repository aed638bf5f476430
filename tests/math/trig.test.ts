import { expect, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { atan2, cos, Rotation, sin } from '../../src/math/trig.js';

function worstError(reach: number): number {
  const random = createRandom(1);
  let worst = 0;
  for (let count = 0; count < 50_000; count++) {
    const angle = (random() * 2 - 1) * reach;
    worst = Math.max(worst, Math.abs(sin(angle) - Math.sin(angle)), Math.abs(cos(angle) - Math.cos(angle)));
  }
  return worst;
}

test.each([1e-8, 1, 7, 1e3, 1e5, 1e7, 8e8])('sin and cos are good to the last bits up to %d', (reach) => {
  expect(worstError(reach)).toBeLessThanOrEqual(2 * Number.EPSILON);
});

test.each([1e10, 1e12, 1e15])('up to %d they are as good as the angle itself', (reach) => {
  expect(worstError(reach)).toBeLessThanOrEqual(reach * Number.EPSILON);
});

test('a rotation does not depend on the angle that it had before', () => {
  const rotation = new Rotation();
  for (const angle of [0, -0, 0, 1, 1, NaN, -Math.PI / 2, -0])
    expect(rotation.turnTo(angle)).toEqual(new Rotation().turnTo(angle));
});

test('they keep their precision where they cross zero', () => {
  for (const quarters of [1, 2, 3, 4, -1, -2, 101, 1000, 6_366_197]) {
    const angle = (quarters * Math.PI) / 2;
    expect(sin(angle) / Math.sin(angle)).toBeCloseTo(1, 14);
    expect(cos(angle) / Math.cos(angle)).toBeCloseTo(1, 14);
  }
});

test.each([0, -0, 5e-324, -1e-300, NaN, Infinity, -Infinity])(
  'sin and cos of %d are those of Math',
  (angle) => {
    expect([sin(angle), cos(angle)]).toEqual([Math.sin(angle), Math.cos(angle)]);
  },
);

test('atan2 is that of Math on the axes and diagonals, with signed zeros and infinities', () => {
  const values = [0, -0, 3, -3, Infinity, -Infinity, NaN];
  for (const y of values) for (const x of values) expect(atan2(y, x), `${y}, ${x}`).toBe(Math.atan2(y, x));
});

test.each([0, 3, 100])('atan2 is good to the last bits for sizes within %d powers of ten of 1', (powers) => {
  const random = createRandom(2);
  const coordinate = () => (random() * 2 - 1) * 10 ** ((random() * 2 - 1) * powers);
  let worst = 0;
  for (let count = 0; count < 50_000; count++) {
    const [y, x] = [coordinate(), coordinate()];
    worst = Math.max(worst, Math.abs(atan2(y, x) / Math.atan2(y, x) - 1));
  }
  expect(worst).toBeLessThanOrEqual(4 * Number.EPSILON);
});
