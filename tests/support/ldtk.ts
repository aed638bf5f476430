// Builders for small LDtk projects.
import { loadLevel } from '../../src/index.js';
import { readerOf } from './play.js';
import { PNG } from './tiled.js';

const VALUES = [
  { value: 2, identifier: 'water', color: '#2266ff' },
  { value: 1, identifier: 'wall', color: '#884422' },
  { value: 3, identifier: null, color: '#ffffff' },
];
const UIDS = { IntGrid: 1, Tiles: 2, Entities: 3, AutoLayer: 4 };

const layer = (type, name, more) => ({
  __identifier: name,
  __type: type,
  __gridSize: 16,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  __tilesetDefUid: 9,
  layerDefUid: UIDS[type],
  visible: true,
  ...more,
});

/** Each row is a text of digits, with a dot for none. */
export const intGrid = (rows, more = {}) =>
  layer('IntGrid', 'Cells', {
    __cWid: rows[0].length,
    __cHei: rows.length,
    intGridCsv: [...rows.join('')].map((digit) => Number(digit) || 0),
    ...more,
  });
/** From a sheet of four columns. */
export const tile = (x, y, t = 0, more = {}) => ({
  px: [x, y],
  src: [16 * (t % 4), 16 * Math.floor(t / 4)],
  f: 0,
  t,
  ...more,
});
export const tiles = (gridTiles, more = {}) => layer('Tiles', 'Art', { gridTiles, ...more });
export const entities = (entityInstances, more = {}) =>
  layer('Entities', 'Things', { entityInstances, ...more });
export const fields = (values) =>
  Object.entries(values).map(([__identifier, __value]) => ({ __identifier, __value }));
export const entity = (name, x, y, more = {}) => ({
  __identifier: name,
  __pivot: [0, 0],
  iid: `${name}-${x}-${y}`,
  defUid: 20,
  px: [x, y],
  width: 16,
  height: 16,
  ...more,
});
/** Of 4 x 3 cells. */
export const level = (identifier, worldX, worldY, layerInstances = [], more = {}) => ({
  identifier,
  worldX,
  worldY,
  pxWid: 64,
  pxHei: 48,
  __bgColor: '#102030',
  layerInstances,
  ...more,
});

export const project = (levels, more = {}, { grid = 16, art = {}, sheet = {}, thing = {} } = {}) => ({
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  defaultGridSize: 16,
  bgColor: '#000010',
  defs: {
    layers: [
      { uid: 1, identifier: 'Cells', __type: 'IntGrid', gridSize: grid, intGridValues: VALUES },
      { uid: 2, __type: 'Tiles', gridSize: 16, ...art },
      { uid: 3, __type: 'Entities', gridSize: 16 },
    ],
    tilesets: [{ uid: 9, identifier: 'Sheet', relPath: 'art.png', tileGridSize: 16, ...sheet }],
    entities: [{ uid: 20, identifier: 'Coin', color: '#ffcc00', tileRenderMode: 'FitInside', ...thing }],
  },
  levels,
  ...more,
});

export const openLdtk = (source, files = {}) =>
  loadLevel(
    'game/world.ldtk',
    readerOf({
      'game/world.ldtk': typeof source === 'string' ? source : JSON.stringify(source),
      'game/art.png': PNG,
      ...files,
    }),
  );

const PICTURE = { tilesetUid: 9, x: 16, y: 0, w: 16, h: 16 };
const cave = level('Cave', 64, 0, [
  entities([entity('Enemy', 16, 16, { fieldInstances: fields({ patrol: [{ cx: 2, cy: 1 }], hp: 3 }) })]),
  intGrid(['1111', '...1', '1221'], { __pxTotalOffsetX: 2 }),
]);
const hall = level(
  'Hall',
  0,
  0,
  [
    entities([
      entity('Player', 24, 32, { __pivot: [0.5, 1] }),
      entity('Coin', 40, 16, { __tile: PICTURE, width: 20, __tags: ['loot'] }),
      entity('Door', 48, 16, { fieldInstances: fields({ to: { entityIid: 'Enemy-16-16' } }) }),
    ]),
    tiles([tile(0, 0), tile(0, 0, 1, { f: 1, a: 0.5 }), tile(20, 5, 2)]),
    intGrid(['1111', '1...', '1111'], { autoLayerTiles: [tile(0, 32, 3)] }),
  ],
  { bgRelPath: 'art.png', __bgPos: { topLeftPx: [0, 0], scale: [2, 2], cropRect: [0, 0, 32, 24] } },
);

/** Uses most of the format. `external` belongs in game/world/Cave.ldtkl. */
export const FULL_PROJECT = {
  project: project(
    [hall, { ...cave, layerInstances: null, externalRelPath: 'world/Cave.ldtkl' }],
    {},
    {
      sheet: { enumTags: [{ enumValueId: 'Ice', tileIds: [1] }], customData: [{ tileId: 2, data: 'moss' }] },
      thing: { tileRenderMode: 'NineSlice', nineSliceBorders: [2, 2, 2, 2] },
    },
  ),
  external: cave,
};
