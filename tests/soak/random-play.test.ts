import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { distanceToShape, shapeBounds } from '../../src/geometry/shape.js';
import { Simulation } from '../../src/index.js';
import { toLocal } from '../../src/math/pose.js';
import { contains } from '../../src/math/rect.js';
import { openEdgesOf } from '../../src/scene/view.js';
import { obstaclesOf, terrainOf } from '../../src/terrain/terrain.js';
import { Cell, cellUnder } from '../../src/tiles/grid.js';
import { ball, builtIn, crate, sceneWith } from '../support/play.js';
import { diceOf } from './dice.js';
import { roughHands } from './rough-hands.js';
import { sized, TIMEOUT } from './size.js';

/** Thousands of ticks in the full run, a million in all. Dear scenes get fewer. */
const SHARES = {
  'arena.json': 40,
  'machines.json': 15,
  'yard.json': 5,
  'vast.json': 8,
  'horde.json': 2,
  'rooms.json': 50,
  'platformer.tmx': 80,
  'slingshot.json': 20,
  'classic.txt': 400,
  'polygons.json': 400,
};
/** A scene starts afresh this often, before all in it is shot dead or has fallen out. */
const ROUND = 4000;

/** Returns a function that says what is wrong with an entity, if anything. A door that has opened is among the `removed` ids. */
function judgeOf(scene) {
  const { grid } = terrainOf(scene);
  const { x: left, y: top, width, height } = scene.bounds;
  const open = openEdgesOf(scene);
  const isOffMap = ({ x, y }) =>
    (x < left && !open.left) ||
    (x > left + width && !open.right) ||
    (y < top && !open.top) ||
    (y > top + height && !open.bottom);
  const obstacles = obstaclesOf(scene)
    .filter(({ type }) => type !== 'platform')
    .map((one) => ({ ...one, box: shapeBounds(one.shape, one) }));
  // The centre of a hollow outline can rightly lie in a wall, and a joint can rightly hold a body in one.
  const excused = new Set([
    ...scene.bodies
      .filter(({ shape, sensor }) => sensor || shape?.points || shape?.parts)
      .map(({ id }) => id),
    ...scene.joints.flatMap(({ a, b }) => [a, b]),
  ]);
  return (entity, removed) => {
    const { id, kind, x, y, angle, vx, vy, hp = 0, jumpHeight = 0 } = entity;
    if (!Number.isFinite(x + y + angle + vx + vy + hp + jumpHeight)) return 'not a number';
    if (isOffMap(entity)) return 'off the map';
    if (excused.has(id)) return undefined;
    const cell = cellUnder(grid, x, y);
    const around = obstacles.find(
      (one) =>
        !removed.has(one.id) &&
        contains(one.box, entity) &&
        distanceToShape(one.shape, toLocal(one, entity)) === 0,
    );
    if (cell === Cell.wall || (around && around.type !== 'tree')) return 'in a wall';
    return kind === 'player' && !jumpHeight && (cell === Cell.tree || around) ? 'in a tree' : undefined;
  };
}

/** Returns the types of event that it saw. */
function play(sim, hands, judge, ticks) {
  const seen = new Set();
  const removed = new Set();
  let entities = sim.entities();
  for (let tick = 0; tick < ticks; tick++) {
    for (const { type, id } of sim.step(hands(entities))) {
      seen.add(type);
      if (type === 'removed') removed.add(id);
    }
    entities = sim.entities();
    const wrong = entities.find((entity) => judge(entity, removed));
    if (wrong) expect.fail(`tick ${sim.tick}: ${judge(wrong, removed)}: ${JSON.stringify(wrong)}`);
  }
  return seen;
}

test.each(Object.entries(SHARES))(
  'random input leaves %s sound',
  async (file, share) => {
    const scene = { ...(await builtIn(file)), peaceful: true };
    // The polygon lab's room is empty until its shapes are dropped in.
    if (!scene.bodies.length)
      scene.bodies = sceneWith([ball(200, 200), crate(400, 200, { density: 500 })]).bodies;
    const judge = judgeOf(scene);
    const seen = [];
    for (let left = sized(40 + share, 1000 * share); left > 0; left -= ROUND) {
      seen.push(...play(new Simulation(scene), roughHands(diceOf(left)), judge, Math.min(left, ROUND)));
      await setImmediate();
    }
    expect(seen).toEqual(expect.arrayContaining(sized(['grabbed'], ['grabbed', 'flung'])));
  },
  TIMEOUT,
);

test(
  'memory stays flat in one long run',
  async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const scene = { ...(await builtIn('classic.txt')), peaceful: true };
    const [sim, hands, judge] = [new Simulation(scene), roughHands(diceOf(1)), judgeOf(scene)];
    const heapAfter = (ticks) => {
      play(sim, hands, judge, ticks);
      collect();
      return process.memoryUsage().heapUsed;
    };
    const warm = heapAfter(sized(1000, 10_000));
    expect(heapAfter(sized(2000, 50_000)) - warm).toBeLessThan(1_000_000);
  },
  TIMEOUT,
);
