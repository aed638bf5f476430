import { expect, test } from 'vitest';
import { defineRule, Recorder, replay, Simulation } from '../../src/index.js';
import { sceneOfMoment } from '../../src/editor/scenes.js';
import { first, ofType, player, RIGHT, run } from '../support/play.js';
import { objects, props, sceneOf, tiles, tileset } from '../support/tiled.js';

const box = (x, y, width, height, more = {}) => ({ x, y, width, height, ...more });
const spot = (name, x, y, more = {}) => ({ name, x, y, point: true, ...more });
const ABOVE = { properties: props({ sideview: false }) };
const SOLID = { properties: props({ collides: true }) };
/** The wall shuts the left of the map off from the right. */
const walled = (...more) =>
  sceneOf(
    [
      objects('Marks', [spot('player', 64, 256), ...more]),
      objects('Bricks', [box(224, 0, 64, 512, { id: 70 })], SOLID),
    ],
    ABOVE,
  );

test('objects are found by name, class and layer, and keep the types of their properties', async () => {
  const data = { Code: '007', count: 3, share: 0.5, open: false };
  const list = [
    spot('Well', 100, 120, { type: 'Landmark', properties: props(data) }),
    box(0, 0, 40, 20, { name: 'zone' }),
  ];
  const sim = new Simulation(
    await sceneOf([{ type: 'group', name: 'Town', layers: [objects('Marks', list)] }]),
  );
  const [well] = sim.find('well');
  expect(well).toMatchObject({ x: 100, y: 120, marker: true, tags: ['Landmark', 'Marks', 'Town/Marks'] });
  expect([well.data, well.shape]).toEqual([data, undefined]);
  expect(sim.find('LANDMARK')).toEqual([well]);
  expect(sim.find('marks')).toMatchObject([well, { x: 20, y: 10, shape: { width: 40, height: 20 } }]);
  expect(sim.entities()).toHaveLength(1);
});

test('the player, enemies and loose props carry what their objects say, and are found once', async () => {
  const sim = new Simulation(
    await sceneOf([
      objects('Cast', [
        spot('Ann', 64, 64, { type: 'Player', properties: props({ lives: 3 }) }),
        spot('bat', 400, 400, { type: 'Enemy', properties: props({ flies: true }) }),
        box(200, 200, 30, 30, { type: 'Crate', properties: props({ bodyType: 'dynamic' }) }),
      ]),
    ]),
  );
  expect(sim.find('cast')).toMatchObject([
    { id: 1, kind: 'player', name: 'Ann', tags: ['Player', 'Cast'], data: { lives: 3 } },
    { id: 3, kind: 'enemy', name: 'bat', tags: ['Enemy', 'Cast'], data: { flies: true } },
    { id: 4, kind: 'prop', tags: ['Crate', 'Cast'], data: { bodyType: 'dynamic' } },
  ]);
});

test('markers change nothing in a run, and cannot be grabbed', async () => {
  const zones = Array.from({ length: 50 }, (_, at) => box(60 + at, 230, 50, 50, { name: 'target' }));
  const [plain, marked] = [new Simulation(await walled()), new Simulation(await walled(...zones))];
  const input = {
    move: RIGHT,
    fire: true,
    grabs: [{ id: 1, x: 150, y: 235, entity: marked.find('target')[0].id }],
  };
  expect(run(marked, 60, input)).toEqual(run(plain, 60, input));
  expect(marked.entities()).toEqual(plain.entities());
});

test('a rule reads the map’s properties and its tiles', async () => {
  const set = tileset([{ id: 0, type: 'Ice', properties: props({ grip: 0.1 }) }]);
  const layers = [
    tiles('Floor', [
      [1, 1],
      [7, 0],
    ]),
    tiles('Rugs', [[1, 1, 2]], { offsetx: 32, offsety: -10 }),
  ];
  const scene = await sceneOf(layers, { tilesets: [set], properties: props({ Music: 'cave', par: 90 }) });
  const reader = defineRule({
    name: 'reader',
    start: (world) => [world.data, world.tileAt({ x: 70, y: 70 })],
  });
  const sim = new Simulation(scene, { rules: [reader] });
  const ice = { x: 96, y: 96, layer: 'Floor', class: 'Ice', data: { grip: 0.1 }, index: expect.any(Number) };
  expect(sim.stateOf(reader)).toEqual([{ Music: 'cave', par: 90 }, ice]);
  expect(sim.tileAt({ x: 100, y: 70 })).toMatchObject({ x: 128, y: 86, layer: 'Rugs', data: {} });
  expect(sim.tileAt({ x: 100, y: 70 }, 'floor')).toEqual(ice);
  for (const point of [
    { x: 200, y: 200 },
    { x: -10, y: 70 },
    { x: 70, y: -1e6 },
    { x: 600, y: 10 },
  ])
    expect(sim.tileAt(point)).toBeUndefined();
  expect(() => sim.tileAt({ x: NaN, y: 0 })).toThrow(/tileAt: x/);
});

const smash = defineRule({
  name: 'smash',
  after(world, _, events) {
    for (const id of ofType(events, 'collided').flatMap(({ ids }) => ids))
      if (world.get(id)?.tags?.includes('Bricks')) world.remove(id);
  },
});

test('a rule removes the unnamed wall that the player meets, and that rewinds and replays', async () => {
  const scene = await walled();
  const recorder = new Recorder(scene, { rules: [smash] });
  run(recorder, 120, { move: RIGHT });
  expect(replay(recorder.recording(), { rules: [smash] }).difference).toBeUndefined();

  const sim = new Simulation(scene, { rules: [smash] });
  const [wall] = sim.find('bricks');
  const start = sim.save();
  expect(ofType(run(sim, 120, { move: RIGHT }), 'removed')).toMatchObject([{ id: wall.id, x: 256, y: 256 }]);
  expect(player(sim).x).toBeGreaterThan(300);
  expect([sim.find('bricks'), sim.hash()]).toEqual([[], recorder.simulation.hash()]);
  expect(new Simulation(sceneOfMoment(scene, sim.snapshot())).find('bricks')).toEqual([]);
  sim.restore(start);
  expect(sim.find('bricks')).toEqual([wall]);
  run(sim, 120, { move: RIGHT });
  expect(sim.hash()).toBe(recorder.simulation.hash());
});

test('a removed wall stays away through a change of scale, and a placed one stops things where it now is', async () => {
  const sim = new Simulation(await walled());
  const [{ id }] = sim.find('bricks');
  sim.step({ place: [{ entity: id, x: 400, y: 256 }] });
  run(sim, 120, { move: RIGHT });
  expect(player(sim).x).toBeCloseTo(400 - 32 - sim.scene.player.radius, -0.5);
  sim.step({ remove: [id] });
  sim.step({ settings: { pixelsPerMeter: 40 } });
  run(sim, 120, { move: RIGHT });
  expect(player(sim).x).toBeGreaterThan(450);
});

test('enemies take the way that a removed wall opens', async () => {
  const sim = new Simulation({ ...(await walled(spot('enemy', 450, 60))), peaceful: false });
  run(sim, 240, { fire: true, aim: { x: 0, y: 256 } });
  expect(first(sim, 'enemy').x).toBeGreaterThan(288);
  sim.step({ remove: [sim.find('bricks')[0].id] });
  run(sim, 400);
  expect(first(sim, 'enemy').x).toBeLessThan(200);
});

test('a recording removes the same object in a map that has gained layers', async () => {
  const scene = await walled();
  const recorder = new Recorder(scene);
  recorder.step({ remove: [recorder.simulation.find('bricks')[0].id] });
  const edited = { ...scene, map: { ...scene.map, layers: scene.map.layers.toReversed() } };
  expect(replay(recorder.recording(), { scene: edited }).simulation.find('bricks')).toEqual([]);
});
