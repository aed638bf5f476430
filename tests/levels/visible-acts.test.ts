import { expect, test } from 'vitest';
import { builtIn } from '../support/play.js';

test('the platformer’s exit stands before a painted wall, and shows like all else that acts', async () => {
  const acting = (await builtIn('platformer.tmx')).bodies.filter(({ acts }) => acts);
  expect(acting.map(({ acts }) => acts)).toContain('goal');
  expect(acting.filter(({ hidden }) => hidden)).toEqual([]);
});
