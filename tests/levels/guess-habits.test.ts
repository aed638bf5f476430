// Habits of games whose maps say little.
import { expect, test } from 'vitest';
import { explain } from '../../src/levels/guess/explain.js';
import { reportOn } from '../../src/levels/report.js';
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
  [
    'plain shapes that trace named art take its place',
    [floor, painted('Trees', ROCKS), boxes('b', ROCKS)],
    ['b'],
  ],
  ['plain shapes beside named art are zones', [floor, painted('Walls', ROOM), boxes('b', ROCKS)], ['Walls']],
  ['every layer that stands on the floor', [floor, painted('a', ROCKS), painted('b', POND)], ['a', 'b']],
  ['a floor need not fill the map', [painted('Floor', [[2, 1, 26, 12]]), painted('a', ROCKS)], ['a']],
  [
    'a hidden layer of signs comes before the art',
    [floor, painted('a', ROOM), painted('b', ROCKS, { visible: false })],
    ['b'],
  ],
  ['open water', [floor, painted('Water', POND), painted('Walls', ROOM)], ['Water', 'Walls']],
  [
    'water beside a collision layer',
    [floor, painted('Water', POND), painted('Collision', ROOM)],
    ['Collision'],
  ],
  [
    'tufts of grass',
    [
      painted('Ground', HILLS),
      painted('Grass', [
        [2, 11],
        [5, 11],
        [9, 11],
        [22, 8],
      ]),
    ],
    ['Ground'],
  ],
  ['turf', [painted('Ground', HILLS), painted('Grass', [[0, 11, 12]])], ['Ground', 'Grass']],
  [
    'nocollide',
    [painted('a', [[0, 9, 30, 5]], { properties: props({ nocollide: '' }) }), painted('b', HILLS)],
    ['b'],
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
  ['a named sprite from the side', true, 'nut', { collision: true, image: 'nut' }, 0],
  ['a pickup', false, 'coin', { collision: true }, 0],
  ['a named sprite from above', false, 'statue', { collision: true, image: 'statue' }, 1],
  ['a sprite that is named as a wall', true, 'crate', { collision: true, image: 'crate' }, 1],
  ['a sprite with no name', true, '', { collision: true, image: 'slab' }, 1],
  ['a sprite that is also blocked', true, 'nut', { collision: true, blocked: true, image: 'nut' }, 1],
  ['what is no sprite', true, 'nut', { collision: true }, 1],
])('whether the property collision blocks the way: %s', async (_, sideView, name, data, count) => {
  const thing = box([8, 11], { name, properties: props(data) });
  const scene = await level([painted('Collision', HILLS), objects('a', [thing])], {
    properties: props({ sideView }),
  });
  expect([reportOn(scene).solidObjects, solids(scene).includes('a')]).toEqual([count, count > 0]);
});

const FENCE = 2 * 30 + 2 * 12;
test.each([
  ['a doorway', [[0, 6, 1, 2, 2]], FENCE - 2],
  ['a whole side open', [[0, 0, 30, 1, 2]], 0],
])('the rim of a shared layer with %s', async (_, gap, count) => {
  const layer = painted('a', [...ALL, ...ring(0, 0, 30, 14), ...gap]);
  expect(reportOn(await level([layer], { properties: props({ sideView: false }) })).solidCells).toBe(count);
});

test('a narrow path among many kinds of tile is the floor', async () => {
  const thicket = Array.from({ length: 30 * 14 }, (_, at) => [
    at % 30,
    Math.floor(at / 30),
    1,
    1,
    2 + (at % 19),
  ]);
  const path = [...ring(2, 2, 26, 10), [0, 6, 2], [10, 3, 1, 8], [20, 3, 1, 8]];
  const tilesets = [tileset([], { tilecount: 20 })];
  const scene = await level([painted('a', [...thicket, ...path])], { tilesets });
  expect([explain(scene).view, reportOn(scene).solidCells]).toEqual(['above', 30 * 14 - (68 + 2 + 16)]);
});

test('of unnamed IntGrid values, the one that is shut in is the floor', async () => {
  const rows = ['8888888', ...new Array(5).fill('8777778'), '8888888'];
  const { scene } = await openLdtk(project([room('A', 0, 0, [intGrid(rows)], { pxWid: 112, pxHei: 112 })]));
  expect(solids(scene)).toEqual(['Cells/8']);
});

const hall = painted('Walls', ring(0, 0, 30, 14));
test.each([
  ['tiles of 70 px', [hall], { tilewidth: 70, tileheight: 70 }],
  ['a sky', [hall], { tilesets: [tileset([], { image: 'Clouds_V2.png' })] }],
  ['spikes', [hall, objects('Spikes', [])], {}],
  ['springs', [hall, painted('Bouncy', [[4, 12, 2]])], {}],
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
  ['nothing lies under the start', [painted('Walls', ROCKS.slice(1)), objects('a', [HERO])]],
  ['over or under the player', [floor, painted('over_hero', ROCKS)]],
  ['houses or people', [floor, objects('NPCs', [box([4, 4])])]],
])('the view from above is told by: %s', async (reason, layers) => {
  const { view, reasons } = explain(await level(layers));
  expect([view, reasons.view]).toEqual(['above', expect.stringContaining(reason)]);
});

test.each([
  ['furniture', 'oak_table.png', 'Walls', ['Walls', 'Objects']],
  ['its shadow', 'table_shadow.png', 'Walls', ['Walls']],
  ['furniture beside a collision layer', 'oak_table.png', 'Collision', ['Collision']],
])('tiles that are pictures of %s', async (_, image, walls, expected) => {
  const picture = { id: 0, image, imagewidth: 64, imageheight: 64 };
  const tilesets = [tileset(), { firstgid: 9, tilewidth: 64, tileheight: 64, columns: 0, tiles: [picture] }];
  const layers = [floor, painted(walls, ROOM), painted('Objects', [[3, 3, 4, 4, 9]])];
  expect(solids(await level(layers, { tilesets }))).toEqual(expected);
});

test('a sheet that is named for furniture makes nothing solid', async () => {
  const tilesets = [tileset([], { image: 'furniture.png' })];
  const layers = [floor, painted('Walls', ROOM), painted('Objects', POND)];
  expect(solids(await level(layers, { tilesets }))).toEqual(['Walls']);
});

test.each([
  ['KartSpawnPoints', true],
  ['team_2_starts', true],
  ['Carton spawns', false],
  ['Ships', false],
])('whether the layer %s holds the start', async (name, isStart) => {
  const { start } = explain(await level([floor, painted('Walls', ROOM), boxes(name, [[2, 2]])]));
  expect(start?.x === 160 && start.y === 160).toBe(isStart);
});
