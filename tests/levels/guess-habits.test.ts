// Habits of games whose maps say little.
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/levels/guess/explain.js';
import { closeReadings } from '../../src/levels/guess/readings.js';
import { reportOn } from '../../src/levels/report.js';
import { sceneOfMap } from '../../src/levels/scene-of-map.js';
import { intGrid, level as room, openLdtk, project } from '../support/ldtk.js';
import { ALL, box, boxes, HERO, HILLS, level, painted, ring, ROOM, solids } from '../support/painted.js';
import { objects, props, tileset } from '../support/tiled.js';

const ROCKS = [
  [3, 2, 3, 3],
  [20, 3, 3, 3],
  [8, 9, 3, 3],
  [24, 9, 3, 3],
];
const POND = [[12, 4, 5, 5]];
const floor = painted('Floor', ALL);

test.each([
  [
    'small plain shapes mark places',
    [
      painted('a', HILLS),
      boxes('b', [
        [3, 9],
        [8, 9],
        [14, 7],
      ]),
    ],
    ['a'],
  ],
  ['plain shapes beside named art are zones', [floor, painted('Walls', ROOM), boxes('b', ROCKS)], ['Walls']],
  ['every layer that stands on the floor', [floor, painted('a', ROCKS), painted('b', POND)], ['a', 'b']],
  ['a floor need not fill the map', [painted('Floor', [[2, 1, 26, 12]]), painted('a', ROCKS)], ['a']],
  ['turf', [painted('Ground', HILLS), painted('Grass', [[0, 11, 12]])], ['Ground', 'Grass']],
  [
    'a second collision layer, whatever qualifies it',
    [floor, painted('Collisions', ROOM), painted('Shop collisions', POND)],
    ['Collisions', 'Shop collisions'],
  ],
])('%s', async (_, layers, expected) => expect(solids(await level(layers))).toEqual(expected));

test('plain shapes are solid among named ones, which are not', async () => {
  const list = [...ROCKS.map((block) => box(block)), box([14, 6], { name: 'umbrella' })];
  expect(reportOn(await level([floor, objects('Objects', list)])).solidObjects).toBe(ROCKS.length);
});

test('a tile with isGround is solid from the side, and the rest of its layer is not', async () => {
  const tilesets = [tileset([{ id: 0, properties: props({ isGround: true }) }])];
  const scene = await level([painted('a', [...HILLS, [3, 11, 2, 1, 2]])], { tilesets });
  expect(reportOn(scene).solidCells).toBe(60 + 4 + 5);
});

test.each([
  ['a pickup', false, 'coin', { collision: true }, 0],
  ['a named sprite from above', false, 'statue', { collision: true, image: 'statue' }, 1],
  ['a sprite that is named as a wall', true, 'crate', { collision: true, image: 'crate' }, 1],
  ['a pickup that is also blocked', true, 'coin', { collision: true, blocked: true }, 1],
])('whether the property collision blocks the way: %s', async (_, sideView, name, data, count) => {
  const thing = box([8, 11], { name, properties: props(data) });
  const scene = await level([painted('Collision', HILLS), objects('a', [thing])], {
    properties: props({ sideView }),
  });
  expect([reportOn(scene).solidObjects, solids(scene).includes('a')]).toEqual([count, count > 0]);
});

test.each([
  ['among walls that are named', { name: 'obstacle' }, 'lake shore'],
  ['among walls that have no name', {}, 'BattleZone'],
])('a zone %s is open', async (_, wall, name) => {
  const list = [...ROOM.map((block) => box(block, wall)), box([2, 2, 6, 6], { name })];
  expect(reportOn(await level([floor, objects('Obstacles', list)])).solidObjects).toBe(ROOM.length);
});

test('of unnamed IntGrid values, the one that is shut in is the floor', async () => {
  const rows = ['8888888', ...new Array(5).fill('8777778'), '8888888'];
  const { scene } = await openLdtk(project([room('A', 0, 0, [intGrid(rows)], { pxWid: 112, pxHei: 112 })]));
  expect(solids(scene)).toEqual(['Cells/8']);
});

const hall = painted('Walls', ring(0, 0, 30, 14));
test.each([
  ['a sky', [hall], { tilesets: [tileset([], { image: 'Clouds_V2.png' })] }],
  ['spikes', [hall, objects('Spikes', [])], {}],
  ['springs', [hall, painted('Springs', [[4, 12, 2]])], {}],
  ['no floor is painted', [hall, painted('Spikes', [[1, 11, 28, 2]])], {}],
  [
    'named as ground',
    [
      boxes('Ground', [
        [2, 5, 6],
        [10, 8, 6],
        [20, 4, 6],
      ]),
    ],
    {},
  ],
])('the side view is told by %s', async (reason, layers, more) => {
  expect(explain(await level(layers, more)).reasons.view).toContain(reason);
});

test.each([
  ['it plays better from above', [painted('Walls', ROCKS.slice(1)), objects('a', [HERO])]],
  ['houses or people', [floor, objects('NPCs', [box([4, 4])])]],
])('the view from above is told by: %s', async (reason, layers) => {
  const { view, reasons } = explain(await level(layers));
  expect([view, reasons.view]).toEqual(['above', expect.stringContaining(reason)]);
});

describe('a closed room with a full backdrop', () => {
  const coins = (...cells) =>
    objects('a', [box([2, 12], { name: 'player' }), ...cells.map((cell) => box(cell, { name: 'coin' }))]);
  const backdrop = painted('Background', ALL);

  test('is a side view if its ground makes a level that can be played', async () => {
    const scene = await level([backdrop, painted('Ground', ring(0, 0, 30, 14)), coins([8, 9], [20, 10])]);
    expect([explain(scene).view, solids(scene)]).toEqual(['side', ['Ground']]);
  });

  test.each([
    ['within a jump', 9, 'side'],
    ['out of any jump’s reach', 3, 'above'],
  ])('with walls, goes by whether its coins are %s', async (_, row, view) => {
    const scene = await level([backdrop, hall, coins([8, row], [14, row], [20, row], [24, row])]);
    expect(explain(scene).view).toBe(view);
  });
});

test('of two layers that look like ground, it takes the one that the player can stand on', async () => {
  const start = objects('c', [HERO]);
  const far = [
    [5, 12, 25, 2],
    [12, 11, 4],
    [20, 9, 5],
  ];
  const near = [[0, 12, 22, 2]];
  const more = { properties: props({ sideView: true }) };
  expect(solids(await level([painted('a', far), painted('b', near), start], more))).toEqual(['b']);
});

describe('close calls', () => {
  test('a plain case has none', async () => {
    const { map } = await level([painted('Platforms', HILLS), objects('a', [HERO])]);
    expect(closeReadings(map)).toEqual([]);
  });

  test('each reading, once chosen, has the view and the solids that it names', async () => {
    const { map } = await level([painted('a', ALL), painted('b', ROOM), painted('c', ROCKS)]);
    const readings = closeReadings(map);
    expect(readings.map((one) => one.solids)).toContainEqual(['c']);
    for (const { choices, solids: names } of readings) {
      const { scene } = sceneOfMap(map, 'level', choices);
      expect([explain(scene).view, solids(scene)]).toEqual([choices.view, names]);
    }
  });
});
