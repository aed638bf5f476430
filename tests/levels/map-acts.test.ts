import { expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { sceneOfMap } from '../../src/levels/scene-of-map.js';
import { player, RIGHT, run } from '../support/play.js';
import { objects, points, props, sceneOf, tiles, tileset } from '../support/tiled.js';

const box = (x, y, width, height, more = {}) => ({ x, y, width, height, ...more });
const acts = (as, more = {}) => ({ properties: props({ acts: as, ...more }) });
const across = (row, from, to, gid = 1) =>
  Array.from({ length: to - from }, (_, at) => [from + at, row, gid]);
const START = objects('Marks', [{ name: 'player', x: 32, y: 416, point: true }]);
const FLOOR = tiles('Collision', across(7, 0, 8));
const NO_ART = { tilesets: [tileset([], { image: 'gone.png' })] };
const level = (layers, more = {}) =>
  sceneOf([FLOOR, START, ...layers], { properties: props({ sideview: true }), ...more });
const choose = (scene, choices) => sceneOfMap(scene.map, scene.name, choices);
const propsOf = ({ bodies }) => bodies.filter(({ kind }) => kind === 'prop');

test('a layer called Coins acts only once it is chosen to, and the choice can be taken back', async () => {
  const bare = await level([tiles('Coins', across(6, 2, 5, 2))]);
  expect(propsOf(bare)).toEqual([]);
  const choices = { layers: { Coins: { acts: 'pickup' } } };
  const { scene } = choose(bare, choices);
  const picture = { tile: 1, width: 64, height: 64 };
  expect(propsOf(scene)).toMatchObject([160, 224, 288].map((x) => ({ x, y: 416, picture, tags: ['Coins'] })));
  expect(scene.map.layers[2].rows.join('')).toBe('');
  expect(choose(scene, choices).scene).toEqual(scene);
  expect(choose(scene, {}).scene).toEqual(bare);
  const sim = new Simulation(scene);
  expect(sim.tileAt({ x: 160, y: 416 })).toMatchObject({ layer: 'Coins' });
  run(sim, 120, { move: RIGHT });
  expect([sim.score, sim.find('coins')]).toEqual([3, []]);
});

test('a class beats a layer’s choice, which beats an object’s property, which beats its layer’s', async () => {
  const list = [
    box(100, 0, 9, 9),
    box(200, 0, 9, 9, acts('goal')),
    box(300, 0, 9, 9, { type: 'Saw' }),
    box(400, 0, 9, 9, { name: 'constructor', ...acts('none') }),
  ];
  const bare = await level([objects('Items', list, acts('pickup', { Value: 5 }))]);
  const partsIn = (choices) => propsOf(choose(bare, choices).scene).map((prop) => prop.acts);
  expect(partsIn({})).toEqual(['pickup', 'goal', 'pickup']);
  expect(propsOf(bare)[0].data).toEqual({ value: 5 });
  expect(partsIn({ classes: { Saw: 'none' } })).toEqual(['pickup', 'goal']);
  expect(partsIn({ layers: { Items: { acts: 'none' } }, classes: { Saw: 'hazard' } })).toEqual(['hazard']);
});

test('a pool of lava in a solid layer is one sensor that keeps its art', async () => {
  const set = tileset([1, 2].map((id) => ({ id, ...acts('hazard') })));
  const pool = tiles('Walls', [...across(5, 3, 6, 2), ...across(6, 3, 6, 3)], {
    properties: props({ collides: true }),
  });
  const scene = await level([pool], { tilesets: [set] });
  expect(propsOf(scene)).toMatchObject([
    { x: 288, y: 384, shape: { width: 192, height: 128 }, sensor: true, hidden: true },
  ]);
  const sim = new Simulation(scene);
  expect(sim.tileAt({ x: 288, y: 400 }).data).toEqual({ acts: 'hazard' });
  expect(run(sim, 60, { move: RIGHT }).map(({ type }) => type)).toContain('entered');
  expect(sim.outcome).toBe('lost');
});

test('a column of ladder tiles is climbed, and with no art the stock art shows it', async () => {
  const rungs = [2, 3, 4, 5, 6].map((row) => [0, row, 2]);
  const scene = await level([tiles('Ladders', rungs, acts('ladder'))], NO_ART);
  expect(propsOf(scene)).toMatchObject([{ shape: { width: 64, height: 320 } }]);
  expect(propsOf(scene)[0].hidden).toBeUndefined();
  const sim = new Simulation(scene);
  run(sim, 180, { move: { x: 0, y: -1 } });
  expect(player(sim).y).toBeLessThan(128);
});

test('the player does not start inside a block that breaks', async () => {
  const { bodies } = await level([tiles('Blocks', [[0, 6, 2]], acts('breakable'))]);
  expect(bodies[0].x > 64 || bodies[0].y < 384).toBe(true);
});

test('a zone over painted tiles adds no art, and one over nothing does', async () => {
  const zones = objects('Lava', [box(128, 384, 64, 64), box(320, 384, 64, 64)], acts('hazard'));
  const scene = await level([tiles('Art', [[2, 6, 2]]), zones]);
  expect(propsOf(scene).map(({ hidden }) => hidden)).toEqual([true, undefined]);
});

test('a key opens the whole of a door of tiles, and only the door of its colour', async () => {
  const classes = ['RedKey', 'door_red', 'door_blue'];
  const set = tileset(classes.map((type, at) => ({ id: at + 1, type })));
  const cells = [
    [1, 6, 2],
    ...[4, 5, 6].flatMap((row) => [
      [3, row, 3],
      [6, row, 4],
    ]),
    [7, 0, 5],
  ];
  set.tiles.push({ id: 4, type: 'BlueKey' });
  const bare = await level([tiles('Things', cells)], { tilesets: [set] });
  const choices = { classes: { RedKey: 'key', BlueKey: 'key', door_red: 'door', door_blue: 'door' } };
  const sim = new Simulation(choose(bare, choices).scene);
  run(sim, 180, { move: RIGHT });
  expect(sim.find('door').map(({ x }) => x)).toEqual([416, 416, 416]);
  expect(player(sim).x).toBeCloseTo(384 - sim.scene.player.radius, -0.5);
});

test('a door may name its key’s object, and one that no key opens stays', async () => {
  const list = [
    box(90, 400, 20, 20, { id: 31, ...acts('key') }),
    box(200, 320, 20, 128, acts('door', { key: 31 })),
    box(400, 320, 20, 128, acts('door', { key: 'lost' })),
  ];
  const { scene } = choose(await level([objects('Things', list)]), {});
  const sim = new Simulation(scene);
  run(sim, 180, { move: RIGHT });
  expect(sim.find('door')).toMatchObject([{ x: 410 }]);
});

test.each([
  ['an object’s id', { opens: 8 }, {}],
  ['a reference', {}, { lock: { entityIid: '7' } }],
  ['a colour', { colour: 'Teal' }, { color: 'teal' }],
])('a key and a door pair off by %s', async (_, onKey, onDoor) => {
  const bare = await level([
    objects(
      'Things',
      [7, 8, 9, 10].map((id) => box(40 * id, 0, 9, 9, { id })),
    ),
  ]);
  const data = [{ acts: 'key', ...onKey }, { acts: 'door', ...onDoor }, { acts: 'key' }, { acts: 'door' }];
  bare.map.layers[2].objects.forEach((object, at) => (object.data = data[at]));
  const [key, door, ...others] = propsOf(choose(bare, {}).scene).map((prop) => prop.data.key);
  expect([door, typeof key, others]).toEqual([key, 'string', [undefined, undefined]]);
});

test('a class can be an enemy, as objects or as tiles, and an enemy can be nothing', async () => {
  const list = [box(300, 100, 40, 40, { type: 'Lamp' }), box(400, 100, 40, 40, { type: 'enemy' })];
  const bare = await level([objects('Things', list), tiles('More', [[3, 3, 2]])], {
    tilesets: [tileset([{ id: 1, type: 'Lamp' }])],
  });
  const sim = new Simulation(choose(bare, { classes: { Lamp: 'enemy', enemy: 'none' } }).scene);
  expect(sim.entities().slice(1)).toMatchObject([
    { kind: 'enemy', x: 320, y: 120 },
    { kind: 'enemy', x: 224, y: 224 },
  ]);
  expect(sim.find('things').at(-1)).toMatchObject({ x: 420, marker: true });
});

const line = (x, y, more = {}) => ({ x, y, polyline: points([0, 0], [120, 0]), ...more });
const MOVING = { classes: { Lift: 'moving' }, layers: { Lifts: { acts: 'moving' } } };
const BOUNDED = props({ change_x: 1, boundary_left: 0, boundary_right: 284 });

// At 60 px/s each goes 120 px in two seconds, and is half way back after three.
test.each([
  ['a line from its corner', [objects('Lifts', [box(100, 200, 64, 16), line(100, 200)])], [132]],
  [
    'a line in another layer',
    [objects('a', [box(100, 200, 64, 16, { type: 'Lift' })]), objects('b', [line(132, 208)])],
    [132],
  ],
  [
    'a far line that it names',
    [
      objects('a', [
        box(100, 200, 64, 16, { type: 'Lift', properties: props({ path: 9 }) }),
        line(300, 20, { id: 9 }),
      ]),
    ],
    [132],
  ],
  ['a line alone', [objects('a', [line(132, 208, { type: 'Lift' })])], [132]],
  ['limits in its properties', [objects('Lifts', [box(100, 200, 64, 16, { properties: BOUNDED })])], [132]],
  ['tiles on a line', [tiles('Lifts', across(3, 1, 3, 2)), objects('b', [line(128, 224)])], [96, 160]],
])('a platform moves by %s', async (_, layers, starts) => {
  const sim = new Simulation(choose(await level(layers), MOVING).scene);
  const places = () =>
    sim
      .entities()
      .slice(1)
      .map(({ x }) => Math.round(x));
  run(sim, 120);
  expect(places()).toEqual(starts.map((x) => x + 120));
  run(sim, 60);
  expect(places()).toEqual(starts.map((x) => x + 60));
});

test('a property that an act cannot use, or too many coins, gives a warning and a level that opens', async () => {
  const bare = await level([
    objects('Gems', [box(0, 0, 9, 9, { properties: props({ value: 'rare' }) })]),
    tiles('Coins', [[0, 0, 2]]),
  ]);
  const rows = new Array(250).fill('2*250');
  const map = {
    ...bare.map,
    columns: 250,
    rows: 250,
    layers: bare.map.layers.with(3, { ...bare.map.layers[3], rows }),
  };
  const { scene, warnings } = choose(
    { ...bare, map },
    { layers: { Gems: { acts: 'pickup' }, Coins: { acts: 'pickup' } } },
  );
  expect(propsOf(scene)).toHaveLength(1);
  expect(warnings.join()).toMatch(/"value" that it cannot use.*"Coins" would pass the limit/);
});

test('an unknown value of acts is a warning', async () => {
  const bare = await level([
    objects('Items', [box(100, 0, 9, 9, acts('pikup')), box(0, 0, 9, 9, acts('Goal'))]),
  ]);
  expect(choose(bare, {}).warnings).toEqual([expect.stringMatching(/"pikup".*pickup, hazard/)]);
});

test.each([true, false])('with oneWay = %s, a jump from below ends on a lift or under it', async (oneWay) => {
  const lift = box(0, 320, 128, 16, acts('moving', { path: '0,-32', speed: 8, oneWay }));
  const sim = new Simulation(await level([objects('Things', [lift])]));
  run(sim, 10);
  run(sim, 120, { jump: true });
  const top = sim.find('Things')[0].y - 8;
  expect(Math.abs(player(sim).y + 22 - (oneWay ? top : 448))).toBeLessThan(1.5);
});
