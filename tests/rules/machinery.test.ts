// Conveyors, switches and bombs.
import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { actWarningsOf } from '../../src/scene/act-warnings.js';
import { parseScene } from '../../src/scene/parse.js';
import { stringifyScene } from '../../src/scene/stringify.js';
import { ball, crate, ofType, RIGHT, run, sceneWith, slab } from '../support/play.js';
import { entity, expectRollback, hero, scripted, sideScene } from '../support/scripts.js';
import { objects, props, sceneOf, tiles } from '../support/tiled.js';

const plate = (x, data = {}) => slab(x, 995, 80, 10, { acts: 'switch', data: { key: 'A ', ...data } });
const door = (x, key = 'a') => slab(x, 700, 20, 600, { acts: 'door', data: { key } });
const isOpen = (sim) => sim.find('door').map(({ sensor }) => !!sensor);
const bomb = (x, y, more = {}) => ball(x, y, { acts: 'bomb', ...more });

test('a belt carries a crate clockwise, and setData reverses and stops it', () => {
  const create = scripted(sideScene([crate(2000, 680), slab(2000, 716, 1600, 32, { acts: 'conveyor' })]), {
    60: (world) => world.setData(2, { speed: -50 }),
    120: (world) => world.setData(2, { speed: 0 }),
    240: (world) => world.setData(2, { speed: 30 }),
  });
  const sim = create();
  const speeds = [60, 60, 120, 60].map((ticks) => (run(sim, ticks), Math.round(entity(sim, 1).vx) + 0));
  expect(speeds).toEqual([120, -50, 0, 30]);
  expectRollback(create, 260);
});

test.each(['water', 'conveyor', 'switch'])('%s stays where it is put, unless it is given a type', (acts) => {
  const body = { acts, shape: { type: 'box', width: 50, height: 50 }, y: 100 };
  const bodies = [
    { ...body, id: 1, kind: 'prop', x: 100 },
    { ...body, id: 2, kind: 'prop', x: 200, type: 'dynamic' },
  ];
  const written = { version: 1, bounds: { x: 0, y: 0, width: 900, height: 900 }, gravity: 1800, bodies };
  for (const scene of [written, JSON.parse(stringifyScene(parseScene(written)))]) {
    const sim = scripted(scene, { 0: (world) => world.add({ ...body, x: 300 }) })();
    run(sim, 20);
    expect([1, 2, 3].map((id) => sim.get(id).y > 100)).toEqual([false, true, false]);
  }
});

test('in top-down view a belt that is a sensor carries what stands on it along its own x axis', () => {
  const belt = (y) =>
    slab(1000, y, 400, 300, { acts: 'conveyor', sensor: true, angle: Math.PI / 2, data: { speed: 100 } });
  // The two overlap where the riders are.
  const create = scripted(sceneWith([hero(900, 900), crate(1100, 900), belt(1000), belt(1010)]), {});
  const sim = create();
  run(sim, 60);
  for (const id of [1, 2])
    expect(sim.get(id)).toMatchObject({ vx: expect.closeTo(0), vy: expect.closeTo(100, 0) });
  sim.step({ move: RIGHT });
  expect(sim.get(1)).toMatchObject({ vx: expect.closeTo(240), vy: expect.closeTo(100), mode: 'run' });
  run(sim, 400);
  for (const id of [1, 2]) expect([sim.get(id).y > 1210, Math.round(sim.get(id).vy)]).toEqual([true, 0]);
  expectRollback(create, 40);
});

test('a belt carries the player as it does a crate', () => {
  const sim = new Simulation(sideScene([hero(2000, 678), slab(2000, 716, 1600, 32, { acts: 'conveyor' })]));
  run(sim, 60);
  expect(entity(sim, 1).vx).toBeCloseTo(120, 0);
});

test('a switch holds its doors open while it is pressed, and they do not shut on anything', () => {
  const scene = sideScene([crate(400, 980), plate(400), door(1000), door(1500, 'b'), crate(2000, 980)]);
  const create = scripted(scene, {
    10: (world) => world.place(5, { x: 1000, y: 980 }),
    20: (world) => world.place(1, { x: 200, y: 980 }),
    80: (world) => world.place(5, { x: 2000, y: 980 }),
  });
  const sim = create();
  expect(run(sim, 5).filter(({ type }) => ['switch', 'door'].includes(type))).toMatchObject([
    { type: 'switch', id: 2, by: 1 },
    { type: 'door', id: 3, by: 2 },
  ]);
  run(sim, 75);
  expect(isOpen(sim)).toEqual([true, false]);
  run(sim, 3);
  expect(isOpen(sim)).toEqual([false, false]);
  expectRollback(create, 90);
});

test.each([false, true])('the player gets past a door only if its switch latches (%s)', (latch) => {
  const sim = new Simulation(sideScene([hero(500), plate(600, { latch }), door(1000)]));
  run(sim, 180, { move: RIGHT });
  expect(entity(sim, 1).x > 1000).toBe(latch);
});

test('a switch counts as a key in the warnings, and one that fits no door gets its own', () => {
  expect(actWarningsOf(sideScene([plate(400), door(1000)]), 9)).toEqual([]);
  expect(actWarningsOf(sideScene([plate(400), plate(600, { key: 'b' }), door(1000)]), 9)).toEqual([
    expect.stringContaining('opens nothing: no door has the key "b"'),
  ]);
});

test('a bomb goes off after a long fall, and not after a short one', () => {
  const sim = new Simulation(sideScene([bomb(1000, 940), bomb(2000, 700)]));
  expect(ofType(run(sim, 90), 'bomb')).toMatchObject([{ id: 2 }]);
  expect(sim.find('bomb').map(({ id }) => id)).toEqual([1]);
});

test('a slow bullet sets off a chain, which breaks a wall and hurts by distance', () => {
  const scene = sceneWith([
    bomb(1000, 1000, { type: 'static' }),
    bomb(1150, 1000, { type: 'static', data: { damage: 40 } }),
    slab(1250, 1000, 60, 60, { acts: 'breakable' }),
    hero(1150, 1172),
    bomb(1400, 1000, { type: 'static' }),
  ]);
  const create = scripted(scene, {
    0: (world) => world.add({ kind: 'bullet', x: 950, y: 1000, vx: 200, vy: 0 }),
  });
  const sim = expectRollback(create, 30);
  expect(sim.find('prop').map(({ id }) => id)).toEqual([5]);
  // The second blast is 150 px from the hero's outline, and the first is out of reach.
  expect(entity(sim, 4).hp).toBeCloseTo(100 - 40 / 4);
});

test('all four come from a map, and a switch pairs off with a door by a shared word', async () => {
  const thing = (name, x, values) => ({
    id: x,
    name,
    x,
    y: 64,
    width: 32,
    height: 32,
    properties: props(values),
  });
  const scene = await sceneOf([
    tiles(
      'Lake',
      [
        [1, 6],
        [2, 6],
        [1, 7],
        [2, 7],
      ],
      { properties: props({ acts: 'water', flow: '30' }) },
    ),
    objects('Things', [
      thing('belt', 64, { acts: 'conveyor', speed: -40 }),
      thing('RedSwitch', 128, { acts: 'switch', latch: 'true' }),
      thing('door_red', 192, { acts: 'door' }),
      thing('barrel', 256, { acts: 'bomb', radius: 90 }),
    ]),
  ]);
  const sim = new Simulation(scene);
  expect(['water', 'conveyor', 'switch', 'door', 'bomb'].map((act) => sim.find(act))).toMatchObject([
    [{ sensor: true, shape: { width: 128, height: 128 }, data: { flow: 30 } }],
    [{ data: { speed: -40 } }],
    [{ sensor: true, data: { key: 'red', latch: true } }],
    [{ data: { key: 'red' } }],
    [{ data: { radius: 90 } }],
  ]);
});
