import { readdir, readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/index.js';
import { allWarningsOf } from '../../src/levels/scene-warnings.js';
import { createScene } from '../../src/scene/parse.js';
import { objects, open, props, tiles, tmj } from '../support/tiled.js';

const PLAYER = { kind: 'player', x: 96, y: 96 };
const block = (x, y, width, height, more = {}) => ({
  kind: 'prop',
  type: 'static',
  shape: { type: 'box', width, height },
  x,
  y,
  ...more,
});
const act = (acts, data?, more = {}) => block(352, 224, 30, 30, { acts, data, sensor: true, ...more });
const warned = (bodies, more = {}) =>
  allWarningsOf(
    createScene({
      bounds: { x: 0, y: 0, width: 640, height: 448 },
      bodies: bodies.map((body, at) => ({ id: at + 1, ...body })),
      ...more,
    }),
  );

test('data that is nearly an act’s is named once, and the game’s own is left alone', () => {
  expect(warned([act('hazard', { damge: 1 }), act('hazard', { damge: 2 })])).toEqual([
    'The hazard at 352, 224 does not read "damge". Did you mean "damage"?',
  ]);
  expect(warned([act('hazard', { Damage: 'ten' })])).toEqual([expect.stringContaining('cannot use "ten"')]);
  expect(
    warned([act('hazard', { ' Damage': 1, damaged: true }), act('pickup', { damage: 1, colour: 'red' })]),
  ).toEqual([]);
});

test('a door needs its key', () => {
  expect(warned([act('door', { key: 'gren' }), act('key', { key: 'Green' })])).toEqual([
    'The door at 352, 224 cannot be opened: no key is called "gren". Did you mean "green"?',
  ]);
  expect(warned([act('door'), act('door')])).toEqual([expect.stringContaining('has no key')]);
  expect(warned([act('door', { key: 'red' }), act('key', { Key: 'Red ' })])).toEqual([]);
});

describe('a goal', () => {
  const ball = { kind: 'prop', name: 'Ball', shape: { type: 'circle', radius: 10 }, x: 96, y: 96 };
  const goal = act('goal');
  const pen = (top) => ({ tiles: { rows: ['', '', `....#${top}#`, '....#.#', '....###'] } });
  const wall = (more = {}, y = 224) => block(250, y, 4, 448, more);

  test.each([
    ['with no player', [goal], {}, 'no player'],
    ['for a name that nothing has', [ball, act('goal', { by: 'boll' })], {}, 'Did you mean "ball"'],
    [
      'for something fixed',
      [{ ...ball, type: 'static' }, act('goal', { by: 'ball' })],
      {},
      'nothing that moves',
    ],
    ['off the map', [PLAYER, { ...goal, x: 900 }], {}, 'outside'],
    ['in a pen of tiles', [PLAYER, goal], pen('#'), 'shut it off'],
    ['inside a block', [PLAYER, goal, block(352, 224, 150, 150)], {}, 'shut it off'],
    ['behind a thin wall', [ball, act('goal', { by: 'ball' }), wall()], {}, 'shut it off'],
  ])('%s cannot be reached', (_, bodies, more, cause) => {
    expect(warned(bodies, more)).toEqual([expect.stringContaining(cause)]);
  });

  test.each([
    ['in an open pen', [PLAYER, goal], pen('.')],
    ['behind a tree', [PLAYER, goal], pen('T')],
    ['behind a platform', [PLAYER, goal], pen('=')],
    ['behind a gap that just fits', [ball, act('goal', { by: 'BALL' }), wall({}, 245)], {}],
    ['behind a door', [PLAYER, goal, wall({ acts: 'door' }), act('key')], {}],
    ['behind a wall that breaks', [PLAYER, goal, wall({ acts: 'breakable' })], {}],
    ['round an open edge', [PLAYER, goal, wall()], { edges: { top: 'open' } }],
    ['flush with a wall', [PLAYER, goal, block(412, 224, 150, 150)], {}],
    ['for bullets', [PLAYER, act('goal', { by: 'bullet' })], {}],
    ['for enemies to come', [act('goal', { by: 'enemy' })], { spawners: [{ id: 9, x: 9, y: 9 }] }],
  ])('%s may be', (_, bodies, more) => {
    expect(warned(bodies, more)).toEqual([]);
  });
});

test('a map that is opened by itself is warned of too', async () => {
  const thing = (x, values) => ({ x, y: 64, width: 9, height: 9, properties: props(values) });
  const list = [
    thing(99, { acts: 'door' }),
    thing(199, { acts: 'pickup', valeu: 3 }),
    thing(299, { act: 'goal' }),
  ];
  const { warnings } = await open(tmj([tiles('Collision', [[0, 7]]), objects('Things', list)]));
  for (const text of ['cannot be opened', 'Did you mean "value"', 'Did you mean "acts"'])
    expect(warnings).toContainEqual(expect.stringContaining(text));
});

test('so is a slip on a layer that acts', async () => {
  const lava = tiles('Lava', [[3, 7]], { properties: props({ acts: 'hazard', damag: 1 }) });
  const { warnings } = await open(tmj([tiles('Collision', [[0, 7]]), lava]));
  expect(warnings).toContain('A hazard does not read the property "damag". Did you mean "damage"?');
});

test('no built-in scene is warned of', async () => {
  for (const name of (await readdir('public/scenes')).filter((one) => /\.(json|tmx|txt)$/.test(one))) {
    const { scene } = await loadLevel(`public/scenes/${name}`, (path) => readFile(path));
    expect([name, allWarningsOf(scene)]).toEqual([name, []]);
  }
});
