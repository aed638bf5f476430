import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findRoute, replay, Simulation } from '../../src/index.js';
import { searchRoute } from '../../src/route/find-route.js';
import { SaveCache } from '../../src/route/save-cache.js';
import { apart, builtIn, player, RIGHT, run } from '../support/play.js';
import { drawn, drawnFromSide, won } from '../support/routes.js';

const ROOMS = drawn(['o..P..X#o', '.......#.']);

test('every built-in game can be won', async () => {
  const games = [];
  for (const file of readdirSync('public/scenes').filter((name) => /\.(json|tmx|txt)$/.test(name))) {
    const scene = await builtIn(file);
    if (!scene.bodies.some(({ acts }) => acts === 'goal' || acts === 'target')) continue;
    games.push(file);
    // The test that docs/routes.md prints wins the platformer.
    if (file !== 'platformer.tmx') won(scene);
  }
  expect(games).toEqual(expect.arrayContaining(['platformer.tmx', 'slingshot.json']));
}, 120_000);

test('`to` is a name, a tag or a point, and the recording ends on touching it', () => {
  const endOf = (scene, to) => replay(findRoute(scene, { to }).recording).simulation;
  expect(endOf(ROOMS, 'COIN').score).toBe(1);
  const post = { type: 'static', shape: { type: 'circle', radius: 10 }, tags: ['post'] };
  expect(apart(player(endOf(drawn(['P..p'], {}, { p: post }), 'post')), { x: 224, y: 32 })).toBeCloseTo(
    32,
    0,
  );
  const point = { x: 40, y: 100 };
  const gap = apart(player(endOf(ROOMS, point)), point);
  expect(gap).toBeLessThanOrEqual(22.5);
  expect(gap).toBeGreaterThan(18);
  expect(findRoute(ROOMS, { to: { x: 224, y: 32 } }).recording.ticks).toBe(0);
});

test('it says what is wrong with a question that has no answer', () => {
  expect(() => findRoute(drawn(['P.o']))).toThrow(/nothing to win by/);
  expect(() => findRoute(ROOMS, { to: 'exot' })).toThrow('nothing in this scene has the name or tag "exot"');
  expect(() => findRoute(ROOMS, { to: 'exot', rules: [{ name: 'idle' }], budget: 50 })).toThrow('"exot"');
  expect(() => findRoute(drawn(['..X']))).toThrow(/no player/);
  expect(() => findRoute(ROOMS, { to: { x: NaN, y: 0 } })).toThrow(/finite x and y/);
  expect(() => findRoute(ROOMS, { budget: -1 })).toThrow(/budget must be/);
});

test('the same call gives the same result', () => {
  const scene = drawnFromSide(['K....#..', '##...#..', '##.PED.X', '########']);
  const first = findRoute(scene);
  expect(first.recording).toBeDefined();
  expect(findRoute(scene)).toEqual(first);
});

test.each([0, 1, 20])('it stops at a budget of %d ticks, and calls that no proof', (budget) => {
  const { recording, ended, ticks, nearest, summary } = findRoute(ROOMS, { budget });
  expect([recording, ended, ticks]).toEqual([undefined, 'budget', budget]);
  // The player's edge starts 154 px from the goal's, and covers at most 4 px a tick.
  expect(nearest.distance).toBeGreaterThanOrEqual(154 - 4 * budget - 0.01);
  expect(nearest.distance).toBeLessThanOrEqual(154 - 2 * budget);
  expect(summary).toMatch(/ran out of budget.*came within.*does not prove/);
});

test('exploring goes on after the win, covers the room, and lists what is walled off', () => {
  const { recording, ended, missed, reached, cellSize } = findRoute(ROOMS, { explore: true });
  expect(recording).toEqual(findRoute(ROOMS).recording);
  expect(ended).toBe('places');
  expect(missed).toEqual([{ id: 4, acts: 'pickup', name: 'coin', x: 544, y: 32 }]);
  expect(Math.max(...reached.map(({ x }) => x))).toBeLessThan(7 * 64);
  for (let x = 32; x < 5 * 64; x += 32)
    expect(Math.min(...reached.map((cell) => apart(cell, { x, y: 80 })))).toBeLessThan(cellSize);
});

test('exploring needs nothing to win by', () => {
  const { missed, summary } = findRoute(drawnFromSide(['o.', '..', 'P.', '##']), { explore: true });
  expect(missed).toEqual([]);
  expect(summary).toMatch(/nothing to win by/);
});

test('the slices report progress, and end as the whole search does', () => {
  const slices = searchRoute(ROOMS, { explore: true });
  const ticks = [];
  let slice = slices.next();
  for (; !slice.done; slice = slices.next()) ticks.push(slice.value.ticks);
  expect(new Set(ticks).size).toBeGreaterThan(2);
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
  expect(slice.value).toEqual(findRoute(ROOMS, { explore: true }));
});

test('no slice is longer than asked, even within a long wait', () => {
  const slices = searchRoute(drawn(['P#X']), { rules: [{ name: 'idle' }], budget: 2000 }, 3);
  const ticks = [...slices].map((slice) => slice.ticks);
  expect(ticks.at(-1)).toBeGreaterThan(1990);
  expect(Math.max(...ticks.slice(1).map((now, at) => now - ticks[at]))).toBe(3);
});

test('past its memory the search drops the oldest saves, and gives the inputs that lead back to them', () => {
  const sim = new Simulation(ROOMS);
  // A save counts only what it does not share with the one before.
  const twin = new Simulation(ROOMS);
  const [, size] = [0, 1].map(() => (run(twin, 3, { move: RIGHT }), twin.save().bytes));
  const saves = new SaveCache(sim, 2.5 * size);
  const steps = [{ inputs: [] }];
  const hashes = [sim.hash()];
  for (let count = 0; count < 5; count++) {
    run(sim, 3, { move: RIGHT });
    steps.push({ before: steps.at(-1), inputs: Array(3).fill({ move: RIGHT }) });
    hashes.push(sim.hash());
    saves.keep(steps.at(-1));
  }
  expect(saves.rewindFor(steps[5])).toHaveLength(0);
  const inputs = saves.rewindFor(steps[2]);
  expect(inputs).toHaveLength(6);
  inputs.forEach((input) => sim.step(input));
  expect(sim.hash()).toBe(hashes[2]);
});
