import { expect, test } from 'vitest';
import { sidesOf, toggleSide } from '../../src/app/level-check/outline.js';

test.each([
  [['#'], 4],
  [['###', '###'], 10],
  [['###', '#.#', '###'], 16],
  [['#.', '.#'], 8],
])('the outline of %j has %i sides', (rows, count) => {
  const outline = new Map();
  const sides = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? sidesOf(x, y) : [])));
  for (const side of sides) toggleSide(outline, side);
  expect(outline.size).toBe(count);
});
