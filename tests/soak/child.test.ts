import { expect, test } from 'vitest';
import { sin } from '../../src/math/trig.js';
import { reportsOf } from './child.js';

test('child processes run the planck that ships, with its portable sine and the packed solver', async () => {
  const angles = Array.from({ length: 1000 }, (_, at) => at / 7).filter(
    (angle) => sin(angle) !== Math.sin(angle),
  );
  expect(angles).not.toEqual([]);
  // The floor holds the box up, and planck's own solver has no part in it.
  expect(await reportsOf('which-planck.ts', ...angles)).toEqual([
    { sines: angles.map((angle) => sin(angle)), ownSolverCalls: 0, y: expect.closeTo(0, 1) },
  ]);
});
