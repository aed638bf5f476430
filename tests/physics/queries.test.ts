import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { all, ball, builtIn, crate, playBodies, playMap, run, SEEDED, slab } from '../support/play.js';

const queriesOf = (sim) => sim.world.physics.queries;
const at = (x, y, angle = 0) => ({ x, y, angle });
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const circle = (radius) => ({ type: 'circle', radius });

test('a ray tells bodies, trees, platforms, walls and edges apart', () => {
  const sim = playBodies([crate(100, 32), slab(3000, 32, 20, 20)], { tiles: { rows: ['...T....#'] } });
  const cast = (wanted) =>
    queriesOf(sim).raycast(at(10, 32), at(9000, 32), (id, what) => wanted === `${id} ${what}`);
  const normal = { x: -1, y: 0 };
  expect(['1 body', 'undefined tree', 'undefined wall', '2 wall', 'undefined edge'].map(cast)).toEqual([
    { id: 1, ...near(80, 32), normal },
    { ...near(192, 32), normal },
    { ...near(512, 32), normal },
    { id: 2, ...near(2990, 32), normal },
    { ...near(4000, 32), normal },
  ]);
  const ledge = queriesOf(playBodies([slab(500, 500, 99, 10, { type: 'platform' })]));
  expect(ledge.raycast(at(500, 9), at(500, 900))?.id).toBe(1);
  expect(ledge.raycast(at(500, 9), at(500, 900), (_, what) => what !== 'platform')).toBeUndefined();
});

test('of bodies at one distance, a ray meets the lowest id', () => {
  const queries = queriesOf(playBodies(Array.from({ length: 20 }, () => slab(500, 500, 40, 40))));
  const idPast = (least) => queries.raycast(at(9, 500), at(900, 500), (id) => id > least)?.id;
  expect([0, 7, 19].map(idPast)).toEqual([1, 8, 20]);
});

test('tiles block a line where no body is near', () => {
  const queries = queriesOf(playBodies([], { tiles: { rows: ['50.#'] } }));
  expect([32, 96].map((y) => queries.isBlocked(at(3100, y), at(3400, y)))).toEqual([true, false]);
});

test('a shape finds what its true outline overlaps, in order of id', () => {
  const cup = [0, 0, 10, 0, 10, 90, 90, 90, 90, 0, 100, 0, 100, 100, 0, 100];
  const points = Array.from({ length: 8 }, (_, n) => ({ x: cup[2 * n], y: cup[2 * n + 1] }));
  const queries = queriesOf(
    playBodies([
      slab(650, 540, 20, 20, { sensor: true }),
      { type: 'static', shape: { type: 'polygon', points }, x: 500, y: 500 },
      ball(550, 400),
    ]),
  );
  const around = (radius) => queries.query(circle(radius), at(550, 540));
  expect([39.9, 40.1, 90.1, 120.1].map(around)).toEqual([[], [2], [1, 2], [1, 2, 3]]);
  const bar = { type: 'box', width: 300, height: 2 };
  expect([0, Math.PI / 2].map((angle) => queries.query(bar, at(550, 540, angle)))).toEqual([
    [1, 2],
    [2, 3],
  ]);
  expect([1, 2, 3, 4].map((id) => queries.nearestPoint(id, at(550, 560)))).toEqual([
    near(640, 550),
    near(550, 590),
    near(550, 420),
    undefined,
  ]);
  expect(queries.nearestPoint(3, at(555, 405))).toEqual({ x: 555, y: 405 });
});

test('what presses on a body includes tiles, with normals that point at it', () => {
  const sim = playBodies([crate(100, 44), ball(100, 15, { shape: circle(3) })], {
    gravity: 900,
    tiles: { rows: ['', '####'] },
  });
  run(sim, 60);
  expect(queriesOf(sim).pressing(sim.world.bodies.bodyWithId(1))).toMatchObject([
    { id: 2, what: 'body', normal: { x: expect.closeTo(0, 2), y: expect.closeTo(1, 2) } },
    { what: 'wall', normal: { x: expect.closeTo(0, 2), y: expect.closeTo(-1, 2) } },
  ]);
});

test('a hop opens the trees for that body alone', async () => {
  const sim = await playMap(['O.T.....', '........', 'O.T.....', 'P']);
  const [one, other] = all(sim, 'prop').map(({ id }) => sim.world.bodies.bodyWithId(id));
  one.hops = true;
  for (let tick = 0; tick < 60; tick++) {
    for (const body of [one, other]) body.setVelocity(400, 0);
    sim.step();
  }
  expect([one.x > 192, other.x < 128]).toEqual([true, true]);
});

test.each(['platformer.tmx', 'arena.json'])('no query at any tick changes a run of %s', async (file) => {
  const scene = await builtIn(file);
  const { x, y, width, height } = scene.bounds;
  const point = fc.record({
    x: fc.integer({ min: x - 99, max: x + width + 99 }),
    y: fc.integer({ min: y - 99, max: y + height + 99 }),
  });
  const pairs = fc.sample(fc.tuple(point, point), { ...SEEDED, numRuns: 240 });
  const ask = (sim, [from, to]) => {
    const queries = queriesOf(sim);
    const area = { ...from, width: 300, height: 200 };
    const { id } = sim.find('player')[0];
    const body = sim.world.bodies.bodyWithId(id);
    return [
      [queries.raycast(from, to), queries.isBlocked(from, to), queries.query(circle(200), at(to.x, to.y))],
      [queries.countIn(area, true), sim.debugView(area), queries.nearestPoint(id, to)],
      [queries.pressing(body), queries.isInTree(body)],
    ];
  };
  const [quiet, asked] = [new Simulation(scene), new Simulation(scene)];
  pairs.forEach((pair, tick) => {
    for (const sim of [quiet, asked]) sim.step({ move: { x: 1, y: 0 }, jump: tick % 50 < 20 });
    const answers = ask(asked, pair);
    if (tick % 8) return;
    queriesOf(asked).tiles.drop();
    expect(ask(asked, pair)).toEqual(answers);
  });
  expect(asked.hash()).toBe(quiet.hash());
  expect(asked.world.physics.world.getBodyCount()).toBe(quiet.world.physics.world.getBodyCount());
});
