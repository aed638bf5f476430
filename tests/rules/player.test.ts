import { expect, test } from 'vitest';
import {
  all,
  apart,
  first,
  ofType,
  playBodies,
  player,
  playMap,
  RIGHT,
  run,
  speedOf,
} from '../support/play.js';

const alone = () => playBodies([{ kind: 'player', x: 2000, y: 2000 }]);

test.each([RIGHT, { x: -1, y: 1 }, { x: 0, y: -7 }])(
  'moves at 240 px/s from the first tick towards %o',
  (move) => {
    const sim = alone();
    sim.step({ move });
    expect(speedOf(player(sim))).toBeCloseTo(240, 9);
    run(sim, 59, { move });
    expect(apart(player(sim), { x: 2000, y: 2000 })).toBeCloseTo(240, 6);
    sim.step();
    expect(speedOf(player(sim))).toBe(0);
  },
);

test('a half-tilted stick gives half the speed', () => {
  const sim = alone();
  sim.step({ move: { x: 0.5, y: 0 } });
  expect(player(sim).vx).toBeCloseTo(120, 9);
});

test.each(['#', 'T'])('slides along 40 tiles of %s at 169.7 px/s, over every seam', async (tile) => {
  const sim = await playMap(['P' + '.'.repeat(39), tile.repeat(40)]);
  run(sim, 10, { move: { x: 1, y: 1 } });
  for (let tick = 0; tick < 800; tick++) {
    const before = player(sim).x;
    sim.step({ move: { x: 1, y: 1 } });
    expect((player(sim).x - before) * 60).toBeCloseTo(169.7, 1);
  }
  expect(player(sim).y).toBeCloseTo(64 - 22, 0);
});

test.each([
  [1, 0, 170, 96],
  [-1, 0, 22, 96],
  [0, 1, 96, 170],
  [0, -1, 96, 22],
])('cannot leave a map with no walls, going %i, %i', async (x, y, endX, endY) => {
  const sim = await playMap(['...', '.P.', '...']);
  run(sim, 120, (tick) => ({ move: { x, y }, jump: tick % 2 === 0 }));
  expect(apart(player(sim), { x: endX, y: endY })).toBeLessThan(0.5);
});

test('pushes props', async () => {
  const sim = await playMap(['PB......']);
  run(sim, 60, { move: RIGHT });
  expect(first(sim, 'prop').x).toBeGreaterThan(250);
});

test.each([false, true])('cannot pass an enemy in a corridor, jumping: %s', async (jump) => {
  const sim = await playMap(['######', '#P.E.#', '######'], { peaceful: true });
  for (let tick = 0; tick < 300; tick++) {
    sim.step({ move: RIGHT, jump: jump && tick % 2 === 0 });
    expect(first(sim, 'enemy').x - player(sim).x).toBeGreaterThan(40);
  }
});

test('faces the aim point, and keeps facing that way without one', () => {
  const sim = alone();
  sim.step({ aim: { x: 1900, y: 2100 } });
  sim.step();
  expect(player(sim).angle).toBeCloseTo((3 * Math.PI) / 4, 12);
});

test('dies once, at exactly 0 hp, and then does nothing', () => {
  const sim = playBodies([
    { kind: 'player', x: 500, y: 500 },
    { kind: 'enemy', x: 550, y: 500 },
  ]);
  expect(ofType(run(sim, 1199), 'died')).toEqual([]);
  expect(ofType(run(sim, 100), 'died')).toMatchObject([{ kind: 'player' }]);
  run(sim, 3, { move: RIGHT, fire: true, jump: true, aim: { x: 0, y: 0 } });
  expect(player(sim)).toMatchObject({ hp: 0, x: expect.closeTo(500, 9), jumpHeight: 0 });
  expect(all(sim, 'bullet')).toEqual([]);
});
