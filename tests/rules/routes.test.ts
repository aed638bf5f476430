import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import {
  all,
  apart,
  ball,
  first,
  load,
  ofType,
  playBodies,
  player,
  playMap,
  run,
  sceneWith,
  slab,
} from '../support/play.js';
import { objects, sceneOf, shaped, tiles, tileset } from '../support/tiled.js';

/** Whether the player is bitten before an enemy could have walked this many tiles. */
function bitesWithin(sim, tiles) {
  for (let tick = 0; tick < (tiles * 64 * 60) / 90 && player(sim).hp === 100; tick++) sim.step();
  return player(sim).hp < 100;
}

describe('an enemy', () => {
  test('goes straight when the way is clear', async () => {
    const sim = await playMap(['E........', '.........', '.........', '#.......P']);
    run(sim, 60);
    const { x, y } = first(sim, 'enemy');
    expect(x - 32).toBeCloseTo((90 * 8) / Math.hypot(8, 3), 1);
    expect(y - 32).toBeCloseTo((90 * 3) / Math.hypot(8, 3), 1);
  });

  test.each([
    ['round a wall', ['E.#.P', '..#..', '..#..', '.....'], 10],
    ['round trees', ['E.T.P', '..T..', '..T..', '.....'], 10],
    ['out of a dead end', ['.......', '.####..', '...E#.P', '.####..', '.......'], 14],
    ['along a winding passage', ['E#...#P', '.#.#.#.', '.#.#.#.', '...#...'], 18],
    ['past walls that meet at a corner', ['..#P.', '.E.#.', '...#.', '.....'], 10],
  ])('finds its way %s', async (_, rows, tiles) => {
    expect(bitesWithin(await playMap(rows), tiles)).toBe(true);
  });

  const fence = {
    type: 'static',
    x: 1000,
    y: 1000,
    shape: {
      type: 'line',
      points: [
        { x: 0, y: -300 },
        { x: 0, y: 300 },
      ],
    },
  };
  test.each([
    ['a block', [slab(1000, 1000, 200, 500)]],
    ['a thin wall between cell centres', [slab(1024, 1000, 2, 600)]],
    ['a thin wall on cell centres', [slab(992, 1000, 2, 600)]],
    ['a turned wall', [slab(1000, 1000, 10, 600, { angle: 0.5 })]],
    ['a line', [fence]],
    ['a round tree', [ball(1000, 1000, { type: 'tree', shape: { type: 'circle', radius: 150 } })]],
    ['a long wall with a door off the grid', [slab(1000, 608, 20, 1216 + 64), slab(1000, 2656, 20, 2688)]],
    ['a long wall with a door on the grid', [slab(1000, 608, 20, 1216), slab(1000, 2640, 20, 2720)]],
  ])('goes round %s', (_, bodies) => {
    const sim = playBodies([
      { kind: 'player', x: 1250, y: 1000 },
      { kind: 'enemy', x: 750, y: 1000 },
      ...bodies,
    ]);
    expect(bitesWithin(sim, 18)).toBe(true);
  });

  test('goes round tiles with shapes of their own', async () => {
    const cast = objects('a', [
      { name: 'player', x: 230, y: 32 },
      { name: 'enemy', x: 32, y: 32 },
    ]);
    const posts = tiles(
      'b',
      [0, 1, 2, 3].map((row) => [3, row]),
    );
    const scene = await sceneOf([posts, cast], {
      tilesets: [tileset([shaped(0, { width: 8, height: 64 })])],
    });
    scene.enemy.rangeX = scene.enemy.rangeY = 50;
    expect(bitesWithin(new Simulation(scene), 15)).toBe(true);
  });

  test('goes round a wall where its layer’s offset puts it', async () => {
    const cast = objects('a', [
      { name: 'player', x: 480, y: 32 },
      { name: 'enemy', x: 160, y: 32 },
    ]);
    const wall = tiles(
      'walls',
      [0, 1, 2, 3].map((row) => [0, row]),
      { offsetx: 320 },
    );
    expect(bitesWithin(new Simulation(await sceneOf([wall, cast])), 15)).toBe(true);
  });

  test('goes on while a rule moves a far-off block in every tick', () => {
    const rows = Array.from({ length: 39 }, (_, row) => (row < 35 ? '20.#' : ''));
    const bodies = [
      { kind: 'player', x: 1088, y: 200 },
      { kind: 'enemy', x: 1472, y: 200 },
      slab(100, 2464, 20, 20),
    ];
    const mover = {
      name: 'mover',
      before: (world) => world.place(3, { x: 100 + (world.tick % 7), y: 2464 }),
    };
    const [moved, still] = [[mover], []].map((rules) => {
      const sim = new Simulation(sceneWith(bodies, { tiles: { rows } }), { rules });
      run(sim, 60);
      return first(sim, 'enemy');
    });
    expect(moved).toEqual(still);
    expect(apart(moved, bodies[1])).toBeCloseTo(90, -1);
  });

  test('waits with no way through', async () => {
    const sim = await playMap(['....#..', '.E..#.P', '....#..']);
    run(sim, 200);
    expect(apart(first(sim, 'enemy'), { x: 96, y: 96 })).toBeLessThan(0.01);
  });

  test('crosses a big map by a far detour while the player moves', async () => {
    const rows = Array.from(
      { length: 300 },
      (_, row) => '.'.repeat(100) + (row < 120 ? '#' : '.') + '.'.repeat(199),
    );
    rows[2] = `${'.'.repeat(20)}E${rows[2].slice(21, 200)}P`;
    const sim = await playMap(rows, { enemy: { speed: 360 } });
    run(sim, 4400, (tick) => ({ move: { x: tick % 120 < 60 ? 1 : -1, y: 0 } }));
    expect(player(sim).hp).toBeLessThan(100);
  });
});

test.each([0, 1])('40 enemies pass a door of one tile, with %i fixed bodies', async (fixed) => {
  const rows = Array.from(
    { length: 15 },
    (_, row) =>
      (row > 2 && row < 11 ? 'EEEEE' : '.....') +
      (row === 7 ? '...' : '..#') +
      '.'.repeat(20) +
      (row ? '.' : 'P'),
  );
  const { scene } = await load(rows.join('\n'));
  if (fixed) scene.bodies.push({ id: 99, kind: 'prop', ...slab(1700, 900, 20, 20) });
  const sim = new Simulation({ ...scene, peaceful: true });
  // In single file they need 40 x 47 px at 90 px/s, or 21 s.
  run(sim, 35 * 60);
  expect(all(sim, 'enemy').filter(({ x }) => x > 8 * 64)).toHaveLength(40);
});

test.each([
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 0.4],
])('a body at top speed towards %f, %f meets walls that had no collider yet', (dx, dy) => {
  // The sides of the room lie on both sides of chunk borders.
  const rows = Array.from({ length: 1024 }, (_, row) =>
    row === 447 || row === 576 ? '447.130#' : row > 447 && row < 576 ? '447.#128.#' : '',
  );
  const shot = ball(512 * 64, 512 * 64, { vx: 9000 * dx, vy: 9000 * dy, bounce: 1, friction: 0 });
  const sim = playBodies([shot], {
    bounds: { x: 0, y: 0, width: 65536, height: 65536 },
    tiles: { rows },
    floorFriction: 0,
  });
  // The ball and the grips' anchor: no tile is built yet.
  expect(sim.world.physics.world.getBodyCount()).toBe(2);
  let [furthest, impacts] = [0, 0];
  for (let tick = 0; tick < 600; tick++) {
    impacts += ofType(sim.step(), 'impact').length;
    const { x, y } = first(sim, 'prop');
    furthest = Math.max(furthest, Math.abs(x - 512 * 64), Math.abs(y - 512 * 64));
  }
  expect(furthest).toBeLessThan(64 * 64 - 19);
  expect(impacts).toBeGreaterThanOrEqual(3);
});
