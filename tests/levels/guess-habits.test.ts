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
  ['houses or people', [floor, objects('NPCs', [box([4, 4])])]],
])('the view from above is told by: %s', async (reason, layers) => {
  const { view, reasons } = explain(await level(layers));
  expect([view, reasons.view]).toEqual(['above', expect.stringContaining(reason)]);
});
