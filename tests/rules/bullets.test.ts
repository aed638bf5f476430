import { expect, test } from 'vitest';
import { all, first, ofType, playBodies, player, playMap, RIGHT, run, slab } from '../support/play.js';

const EAST = { fire: true, aim: { x: 9000, y: 32 } };

test('shoots at once, then every 6 ticks, at 900 px/s towards the aim', () => {
  const sim = playBodies([{ kind: 'player', x: 100, y: 100 }]);
  const input = { fire: true, aim: { x: 400, y: 500 } };
  const shotTicks = Array.from({ length: 60 }, (_, tick) => tick).filter(
    () => ofType(sim.step(input), 'shot').length,
  );
  expect(shotTicks).toEqual([0, 6, 12, 18, 24, 30, 36, 42, 48, 54]);
  expect(first(sim, 'bullet')).toMatchObject({
    vx: expect.closeTo(540, 6),
    vy: expect.closeTo(720, 6),
    x: expect.closeTo(640, 6),
  });
  expect(player(sim)).toMatchObject({ x: 100, y: 100, hp: 100 });
});

test('aiming at its own centre shoots nothing', async () => {
  expect(run(await playMap(['P..']), 20, { fire: true, aim: { x: 32, y: 32 } })).toEqual([]);
});

test('a bullet flies to the edge of the map, and ends there', async () => {
  const sim = await playMap([`P${'.'.repeat(59)}`]);
  sim.step(EAST);
  run(sim, 250);
  expect(first(sim, 'bullet').x).toBeCloseTo(32 + 251 * 15, 6);
  run(sim, 4);
  expect(all(sim, 'bullet')).toEqual([]);
});

test('no bullet passes a wall that the player is touching', async () => {
  const sim = await playMap(['P#E']);
  const hits = ofType(run(sim, 123, { ...EAST, move: RIGHT }), 'hit');
  expect(hits).toHaveLength(21);
  expect(Math.max(...hits.map(({ x }) => x))).toBeLessThan(65);
  expect(first(sim, 'enemy').hp).toBe(100);
});

test('no bullet passes a wall 1 px thick', () => {
  const sim = playBodies([
    { kind: 'player', x: 77, y: 32 },
    slab(100, 2000, 1, 4000),
    { kind: 'enemy', x: 124, y: 32 },
  ]);
  run(sim, 120, { ...EAST, move: RIGHT });
  expect(first(sim, 'enemy').hp).toBe(100);
});

test('a bullet takes 25 hp from the first enemy only, and four kill it', async () => {
  const sim = await playMap(['P....EE'], { enemy: { speed: 0 } });
  sim.step(EAST);
  run(sim, 60);
  expect(all(sim, 'enemy').map(({ hp }) => hp)).toEqual([75, 100]);
  const events = [...run(sim, 13, EAST), ...run(sim, 60)];
  expect(ofType(events, 'died')).toHaveLength(1);
  expect(all(sim, 'enemy').map(({ hp }) => hp)).toEqual([100]);
});

test('a hit gives a prop the momentum of the bullet', async () => {
  const sim = await playMap(['P.B......'], { floorFriction: 0 });
  sim.step(EAST);
  run(sim, 15);
  expect(first(sim, 'prop').vx).toBeCloseTo((0.4 * 900) / (40 / 30) ** 2, 6);
});

test('two bullets that arrive together kill once', () => {
  // A player as fast as its bullets lays one on top of another.
  const settings = { player: { speed: 900 }, enemy: { speed: 0, hp: 25 } };
  const sim = playBodies(
    [
      { kind: 'player', x: 100, y: 32 },
      { kind: 'enemy', x: 900, y: 32 },
    ],
    settings,
  );
  run(sim, 7, { ...EAST, move: RIGHT });
  const fatal = Array.from({ length: 80 }, () => sim.step()).filter((events) => events.length);
  expect(fatal.map((events) => events.map(({ type }) => type))).toEqual([['hit', 'died', 'hit']]);
});
