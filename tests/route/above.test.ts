import { expect, test } from 'vitest';
import { findRoute, replay } from '../../src/index.js';
import { apart, builtIn, first, ofType, player } from '../support/play.js';
import { drawn, notWon, won } from '../support/routes.js';

test('it finds its way through a maze, at nearly full speed', () => {
  const { result } = won(drawn(['P#...', '.#.#.', '...#X']));
  // From middle to middle it is 10 tiles, at 4 px a tick.
  expect(result.recording.ticks).toBeLessThan((10 * 64) / 4);
});

test('it jumps over two trees, but not three, and over no wall', () => {
  expect(ofType(won(drawn(['P.TT.X'])).events, 'jumped')).toHaveLength(1);
  notWon(drawn(['P.TTT.X']));
  // The player stops at x = 106, and the goal begins at 272.
  expect(notWon(drawn(['P.#.X'])).nearest.distance).toBeCloseTo(272 - 128, 0);
});

test('it fetches each key in turn, though they lie the other way', () => {
  const legend = {
    k: {
      type: 'static',
      sensor: true,
      shape: { type: 'circle', radius: 8 },
      acts: 'key',
      data: { key: 'red' },
    },
    d: { type: 'static', shape: { type: 'box', width: 64, height: 64 }, acts: 'door', data: { key: 'red' } },
  };
  const { custom } = won(drawn(['k.D....P.dX', '####.######', '####K######'], {}, legend));
  expect(custom).toEqual(['key', 'door', 'key', 'door', 'goal']);
});

test('a key behind its own door is missed', () => {
  expect(notWon(drawn(['P.DKX'])).missed.map(({ acts }) => acts)).toEqual(['key', 'goal']);
});

test('it goes round a hazard, and through none that kills', () => {
  expect(won(drawn(['P.^.X', '..^..', '.....'])).custom).toEqual(['goal']);
  notWon(drawn(['P.^.X']));
});

test('it fights its way down a corridor', () => {
  expect(ofType(won(drawn(['P....E.E.X'])).events, 'died')).toHaveLength(2);
});

test('it pushes a ball into the goal that asks for it', () => {
  const legend = {
    O: { shape: { type: 'circle', radius: 20 }, name: 'ball' },
    X: {
      type: 'static',
      sensor: true,
      shape: { type: 'box', width: 64, height: 64 },
      acts: 'goal',
      data: { by: 'ball' },
    },
  };
  won(drawn(['.......', 'X...O..', '..P....'], {}, legend));
});

test('it shoots targets', () => {
  const target = {
    type: 'static',
    shape: { type: 'circle', radius: 20 },
    acts: 'target',
    data: { strength: 50 },
  };
  won(drawn(['t.#....', '..#.P.t', '.......'], {}, { t: target }));
});

test('it does not shoot the enemy that it is to reach', async () => {
  const { recording, summary } = findRoute(await builtIn('classic.txt'), { to: 'enemy', budget: 5000 });
  expect(recording, summary).toBeDefined();
  const { simulation } = replay(recording);
  expect(apart(player(simulation), first(simulation, 'enemy'))).toBeLessThan(22 + 22 + 1);
});
