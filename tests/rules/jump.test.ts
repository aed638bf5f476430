import { expect, test } from 'vitest';
import { all, first, ofType, playBodies, player, playMap, RIGHT, run, slab } from '../support/play.js';

const EVERYWHERE = { x: 0, y: 0, width: 1e5, height: 1e5 };
const sensorsIn = (sim) =>
  sim.debugView(EVERYWHERE).fixtures.filter(({ state }) => state === 'sensor').length;

async function jumpAt(row) {
  const sim = await playMap([row]);
  run(sim, 20, { move: RIGHT });
  const events = run(sim, 51, { move: RIGHT, jump: true });
  run(sim, 5);
  return { x: player(sim).x, returns: ofType(events, 'returned').length };
}

test('lasts 50 or 51 ticks, peaks at 104 to 109 px, and leaves the body on the ground', async () => {
  const sim = await playMap(['P']);
  const heights = Array.from({ length: 200 }, () => (sim.step({ jump: true }), player(sim).jumpHeight));
  // The key is held all along, so this also shows that it does not repeat.
  expect([50, 51]).toContain(heights.filter((height) => height > 0).length);
  expect(Math.max(...heights)).toBeGreaterThanOrEqual(104);
  expect(Math.max(...heights)).toBeLessThanOrEqual(109);
  expect(player(sim)).toMatchObject({ x: 32, y: 32 });
});

test('a second press in the air does nothing', async () => {
  const events = run(await playMap(['P']), 51, (tick) => ({ jump: tick % 10 === 0 && tick < 45 }));
  expect(events.map(({ type }) => type)).toEqual(['jumped', 'landed']);
});

test('clears two trees from a standing start', async () => {
  const { x, returns } = await jumpAt('PTT...');
  expect(x).toBeGreaterThan(192 + 22);
  expect(returns).toBe(0);
});

test('three trees put the player back on the near side', async () => {
  expect(await jumpAt('PTTT..')).toEqual({ x: expect.closeTo(42, 0), returns: 1 });
});

test('never clears a wall', async () => {
  expect((await jumpAt('P#....')).x).toBeCloseTo(42, 0);
});

test('goes back to the last clear place, not to where it started', async () => {
  const sim = await playMap(['P.TTTT']);
  run(sim, 51, { move: RIGHT, jump: true });
  expect(player(sim).x).toBeGreaterThan(128 - 22 - 4.1);
  expect(player(sim).x).toBeLessThan(128 - 21);
});

test.each([
  [100, false],
  [400, true],
])('treats a tree body %i px deep like tiles', (depth, returns) => {
  const sim = playBodies([
    { kind: 'player', x: 477, y: 500 },
    slab(500 + depth / 2, 500, depth, 400, { type: 'tree' }),
  ]);
  run(sim, 51, { move: RIGHT, jump: true });
  expect(player(sim).x < 500).toBe(returns);
});

test('trees are sensors only during the jump, and are solid again after it', async () => {
  const sim = await playMap(['P.T.']);
  expect(sensorsIn(sim)).toBe(0);
  run(sim, 10, { jump: true });
  expect(sensorsIn(sim)).toBe(4);
  run(sim, 45);
  expect(sensorsIn(sim)).toBe(0);
  run(sim, 60, { move: RIGHT });
  expect(player(sim).x).toBeCloseTo(128 - 22, 0);
});

test('trees stay solid for enemies, props and bullets while the player is in the air', async () => {
  const sim = await playMap(['P..TE', '...TO']);
  run(sim, 300, (tick) => ({
    jump: tick % 2 === 0,
    fire: true,
    aim: { x: 288, y: 32 },
    grabs: [{ id: 1, x: tick ? 0 : 288, y: 96 }],
  }));
  expect(first(sim, 'enemy').hp).toBe(100);
  expect(Math.min(first(sim, 'enemy').x, first(sim, 'prop').x)).toBeGreaterThan(256 + 18);
  expect(all(sim, 'bullet').filter(({ x }) => x > 210)).toEqual([]);
});
