import { expect, test } from 'vitest';
import { distanceToShape } from '../../src/geometry/shape.js';
import { distance } from '../../src/math/point.js';
import { toLocal } from '../../src/math/pose.js';
import { createRandom } from '../../src/math/random.js';
import { Routes } from '../../src/terrain/routes/routes.js';
import { terrainOf } from '../../src/terrain/terrain.js';
import { Cell } from '../../src/tiles/grid.js';
import { ball, sceneWith, slab } from '../support/play.js';

const TILE = 32;
const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);
const square = (size) => ({ x: 0, y: 0, width: size, height: size });
const routesOf = (scene) => new Routes(scene, terrainOf(scene));
const pointIn = (random, size) => ({ x: random() * size, y: random() * size });

function randomSolid(random, size) {
  const { x, y } = pointIn(random, size);
  return random() < 0.3
    ? ball(x, y, { type: 'static', shape: { type: 'circle', radius: 5 + 60 * random() } })
    : slab(x, y, 2 + 40 * random(), 20 + 400 * random(), { angle: random() < 0.3 ? 0 : 3 * random() });
}

/** Several blocks across, with tiles, shapes or both. */
function randomScene(random, tiles = 40) {
  const walls = [0, 0.05, 0.15, 0.3][Math.floor(random() * 4)];
  const rows = Array.from({ length: tiles }, () =>
    Array.from({ length: tiles }, () => (random() < walls ? '#' : '.')).join(''),
  );
  const solids = Array.from({ length: walls ? random() * 12 : 30 }, () => randomSolid(random, tiles * TILE));
  return sceneWith(solids, { bounds: square(tiles * TILE), tiles: { size: TILE, rows } });
}

/** The distance to the nearest solid, up to a tile, by plain geometry. */
function roomAt({ bounds, bodies, tiles }, { x, y }) {
  let least = Math.min(TILE, x, y, bounds.width - x, bounds.height - y);
  const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  for (let down = row - 1; down <= row + 1; down++) {
    for (let across = column - 1; across <= column + 1; across++) {
      if (tiles?.rows[down]?.[across] !== '#') continue;
      const beyond = (at, cell) => Math.max(Math.abs(at - (cell + 0.5) * TILE) - TILE / 2, 0);
      least = Math.min(least, Math.hypot(beyond(x, across), beyond(y, down)));
    }
  }
  for (const body of bodies) {
    const { x: across, y: down } = toLocal(body, { x, y });
    const { radius, width, height } = body.shape;
    const gap = radius
      ? distanceToShape(body.shape, { x: across, y: down })
      : Math.hypot(Math.max(Math.abs(across) - width / 2, 0), Math.max(Math.abs(down) - height / 2, 0));
    least = Math.min(least, gap);
  }
  return least;
}

/** The points of a fine lattice that have `room` and are joined to the first, each with its number of steps. */
function floodFrom(scene, start, room) {
  const seen = new Set();
  const found = [{ ...start, steps: 0 }];
  for (const { x, y, steps } of found) {
    for (const next of [
      { x: x + 8, y },
      { x: x - 8, y },
      { x, y: y + 8 },
      { x, y: y - 8 },
    ]) {
      const key = next.x * 1e4 + next.y;
      if (!seen.has(key) && roomAt(scene, next) >= room) found.push({ ...next, steps: steps + 1 });
      seen.add(key);
    }
  }
  return found;
}

/** Follows `toward` in steps of 3 px, with no physics to help. */
function walk(routes, from, radius, goal) {
  const trail = [];
  for (let at = from; distance(at, goal) > 3 && trail.length < 20_000;) {
    const way = routes.find(at, radius, goal);
    if (!way) break;
    trail.push({ ...at, ...way });
    const share = Math.min(3 / distance(at, way.toward), 1);
    at = { x: at.x + (way.toward.x - at.x) * share, y: at.y + (way.toward.y - at.y) * share };
  }
  return trail;
}

test.each(seeds(12))('a walker gets there wherever a flood fill says that it fits (seed %i)', (seed) => {
  const random = createRandom(seed);
  const scene = randomScene(random);
  const radius = [6, 11, 14, 20][seed % 4];
  // Between two lattice points with this much room, the walker has a little to spare.
  const room = Math.hypot(1.08 * radius, 4);
  let goal;
  do goal = { x: 8 * Math.floor(random() * 160), y: 8 * Math.floor(random() * 160) };
  while (roomAt(scene, goal) < room);
  const places = floodFrom(scene, goal, room).filter(({ steps }) => steps > 2);
  const routes = routesOf(scene);
  for (let round = 0; round < Math.min(6, places.length); round++) {
    const from = places[Math.floor(random() * places.length)];
    const trail = walk(routes, from, radius, goal);
    expect(distance(trail.at(-1) ?? from, goal)).toBeLessThanOrEqual(6);
    expect(Math.min(...trail.map((at) => roomAt(scene, at)))).toBeGreaterThan(radius - 0.01);
    expect(3 * trail.length).toBeLessThan(1.15 * 8 * from.steps + 2 * TILE);
    // The rank can rise a little where the grid misses a short cut, but it falls over any two or three tiles.
    const span = 25;
    expect(trail.filter(({ rank }, at) => at >= span && rank >= trail[at - span].rank)).toEqual([]);
    const turnsBack = (at, before) =>
      (at.toward.x - at.x) * (before.toward.x - before.x) +
        (at.toward.y - at.y) * (before.toward.y - before.y) <
      0;
    const turns = trail.map((at, index) => index > 0 && turnsBack(at, trail[index - 1]));
    expect(turns.some((turn, at) => turn && turns[at + 1])).toBe(false);
  }
});

test.each(seeds(6))(
  'after any edits and questions the answers are those of fresh routes (seed %i)',
  (seed) => {
    const random = createRandom(seed);
    const size = 56 * TILE;
    let scene = randomScene(random, 56);
    const routes = routesOf(scene);
    const goals = [pointIn(random, size), pointIn(random, size)];
    const radius = [11, 20, 14][seed % 3];
    for (let round = 0; round < 5; round++) {
      const questions = Array.from({ length: 30 }, (_, at) => [pointIn(random, size), radius, goals[at % 2]]);
      const fresh = routesOf(scene);
      const expected = questions.toReversed().map((question) => fresh.find(...question));
      expect(questions.map((question) => routes.find(...question))).toEqual(expected.toReversed());

      const id = Math.floor(random() * 14);
      const solid = random() < 0.7 ? { ...sceneWith([randomSolid(random, size)]).bodies[0], id } : undefined;
      const [column, row] = [0, 0].map(() => Math.floor(random() * 56));
      const line = [...scene.tiles.rows[row]];
      const rows = scene.tiles.rows.with(row, line.with(column, line[column] === '#' ? '.' : '#').join(''));
      const bodies = [...(solid ? [solid] : []), ...scene.bodies.filter((body) => body.id !== id)];
      scene = { ...scene, bodies, tiles: { size: TILE, rows } };
      routes.setSolid(id, solid);
      routes.setTerrain(terrainOf(scene), { ...square(TILE), x: column * TILE, y: row * TILE });
    }
  },
);

test.each(seeds(4))('an edit far away changes no answer nearby (seed %i)', (seed) => {
  const random = createRandom(seed);
  const scene = { ...randomScene(random), bounds: square(6000) };
  const routes = routesOf(scene);
  const questions = Array.from({ length: 50 }, () => [pointIn(random, 1280), 11, pointIn(random, 1280)]);
  const before = questions.map((question) => routes.find(...question));
  routes.setSolid(99, sceneWith([slab(5000, 5000, 900, 30, { angle: seed })]).bodies[0]);
  expect(questions.map((question) => routes.find(...question))).toEqual(before);
  expect(before.filter((way) => way).length).toBeGreaterThan(10);
});

test.each(seeds(20))('a slanted door lets through only a walker that fits (seed %i)', (seed) => {
  const random = createRandom(seed);
  const [radius, angle, thickness] = [8 + 40 * random(), 3 * random(), 2 + 150 * random()];
  const door = { x: 960 + 128 * random(), y: 960 + 128 * random() };
  const beside = (along, across) => ({
    x: door.x + along * Math.cos(angle) - across * Math.sin(angle),
    y: door.y + along * Math.sin(angle) + across * Math.cos(angle),
  });
  const [from, goal] = [beside(200, -300), beside(250, 300)];
  const routesThrough = (width) => {
    const posts = [-1, 1].map((side) => beside(side * (1000 + width / 2), 0));
    const walls = posts.map(({ x, y }) => slab(x, y, 2000, thickness, { angle }));
    return routesOf(sceneWith(walls, { bounds: square(2048) }));
  };
  expect(routesThrough(1.99 * radius).find(from, radius, goal)).toBeUndefined();
  expect(
    distance(walk(routesThrough(2.16 * radius + 1), from, radius, goal).at(-1) ?? from, goal),
  ).toBeLessThan(7);
});

test.each([
  ['a grove', [], { tiles: { rows: ['', '', ...Array(5).fill('2.5T')] } }],
  ['a fixed body', [slab(288, 288, 320, 320)], {}],
])('a goal in %s means the nearest open ground', (_, solids, more) => {
  const { toward } = routesOf(sceneWith(solids, more)).find({ x: 900, y: 288 }, 22, { x: 400, y: 288 });
  expect(toward.x).toBeGreaterThan(448 + 22);
  expect(distance(toward, { x: 448, y: 288 })).toBeLessThan(40);
});

test('a far walker goes through the one gap in a long wall, and its rank falls all the way', () => {
  const rows = Array.from({ length: 200 }, (_, row) => (row === 150 ? '' : '100.#'));
  const scene = sceneWith([], { bounds: square(200 * TILE), tiles: { size: TILE, rows } });
  const [from, gap, goal] = [10.5, 100.5, 110.5].map((column, at) => ({
    x: column * TILE,
    y: (at === 1 ? 150.5 : 10.5) * TILE,
  }));
  const trail = walk(routesOf(scene), from, 11, goal);
  const shortest = distance(from, gap) + distance(gap, goal);
  expect(distance(trail.at(-1), goal)).toBeLessThanOrEqual(6);
  expect(3 * trail.length).toBeLessThan(1.1 * shortest);
  expect(Math.abs(trail[0].rank / shortest - 1)).toBeLessThan(0.2);
  expect(trail.filter(({ rank }, at) => at >= 10 && rank >= trail[at - 10].rank)).toEqual([]);
});

test('far answers do not depend on the order of the questions, or on edits that were undone', () => {
  const random = createRandom(7);
  const rows = Array.from({ length: 160 }, () =>
    Array.from({ length: 160 }, () => (random() < 0.3 ? '#' : '.')).join(''),
  );
  const scene = sceneWith([], { bounds: square(160 * TILE), tiles: { size: TILE, rows } });
  const questions = Array.from({ length: 120 }, (_, at) => [
    pointIn(random, 160 * TILE),
    11,
    { x: 900 + 40 * (at % 3), y: 900 },
  ]);
  const [routes, fresh] = [routesOf(scene), routesOf(scene)];
  const expected = questions.toReversed().map((question) => fresh.find(...question));
  routes.setSolid(1, sceneWith([slab(2000, 2000, 30, 3000)]).bodies[0]);
  expect(questions.map((question) => routes.find(...question))).not.toEqual(expected.toReversed());
  routes.setSolid(1, undefined);
  expect(questions.map((question) => routes.find(...question))).toEqual(expected.toReversed());
});

test('a near goal, a far edit and a walker that is shut in cost no survey of a large map', () => {
  const scene = sceneWith([], { bounds: square(1024 * 64) });
  const { grid } = terrainOf(scene);
  for (let at = 0; at <= 20; at++)
    for (const cell of [at, at * 1024, at + 20 * 1024, at * 1024 + 20])
      grid.cells[500 * 1025 + cell] = Cell.wall;
  let surveys = 0;
  const routes = new Routes(scene, { grid, overhang: 0, piecesIn: () => (surveys++, []) });
  const tile = (column, row) => ({ x: 64 * column, y: 64 * row });
  const ask = () => [tile(523, 510), tile(510, 510)].map((from) => !!routes.find(from, 22, tile(497, 510)));
  expect(ask()).toEqual([true, false]);
  expect(surveys).toBeLessThan(100);
  surveys = 0;
  routes.setSolid(1, sceneWith([slab(100, 100, 20, 20)]).bodies[0]);
  expect(ask()).toEqual([true, false]);
  // The one is for the goal, which might now be in a solid.
  expect(surveys).toBe(1);
});
