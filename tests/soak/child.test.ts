import { expect, test } from 'vitest';
import { sin } from '../../src/math/trig.js';
import { reportsOf } from './child.js';

test('child processes run the planck that ships, with its portable sine', async () => {
  const angles = Array.from({ length: 1000 }, (_, at) => at / 7).filter(
    (angle) => sin(angle) !== Math.sin(angle),
  );
  expect(angles).not.toEqual([]);
  expect(await reportsOf('which-planck.ts', ...angles)).toEqual([
    { sines: angles.map((angle) => sin(angle)) },
  ]);
});
