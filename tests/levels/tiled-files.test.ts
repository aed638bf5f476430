import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { reportOn } from '../../src/levels/report.js';
import { stringifyScene } from '../../src/scene/stringify.js';
import { load } from '../support/play.js';
import {
  cellsOf,
  extentOf,
  objects,
  open,
  PNG,
  props,
  sceneOf,
  shaped,
  SHEET,
  tiles,
  tileset,
  tmj,
  tmx,
  zstd,
} from '../support/tiled.js';

const GIDS = [0, 2, 0x80000003, 0, 0x10000008, 0];
const CELLS = [
  [1, 0, 2],
  [2, 0, 3],
  [1, 1, 8],
];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
const PACKED = { '': BYTES, zlib: deflateSync(BYTES), gzip: gzipSync(BYTES), zstd: zstd(BYTES) };
const layer = (data) => tmx(`<layer name="walls" width="3" height="2">${data}</layer>`);
const packed = (compression, bytes) =>
  layer(`<data encoding="base64" compression="${compression}">\n  ${bytes.toString('base64')}\n </data>`);
const csv = (text) => layer(`<data encoding="csv">${text}</data>`);
const json = (fields) => tmj([{ type: 'tilelayer', name: 'walls', ...fields }], { width: 3, height: 2 });

describe('encodings', () => {
  test.each([
    [
      'XML elements',
      layer(`<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`),
    ],
    ['CSV', csv(`\r\n${GIDS.slice(0, 3)},\r\n${GIDS.slice(3)}\r\n`)],
    ['a JSON array', json({ data: GIDS })],
    ['signed ids', json({ data: GIDS.map((gid) => gid | 0) })],
    ...Object.entries(PACKED).flatMap(([compression, bytes]) => [
      [`TMX base64 ${compression}`, packed(compression, bytes)],
      [
        `TMJ base64 ${compression}`,
        json({ encoding: 'base64', compression, data: bytes.toString('base64') }),
      ],
    ]),
  ])('%s', async (_, text) => {
    const { scene, warnings } = await open(text);
    expect(cellsOf(scene)).toEqual(CELLS);
    expect(extentOf(scene)).toEqual([64, 0, 192, 128]);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('a large %s layer is read, and refused if cut or too long', async (compression, pack) => {
    const large = (bytes) =>
      open(
        tmj([{ type: 'tilelayer', encoding: 'base64', compression, data: bytes.toString('base64') }], {
          width: 300,
          height: 300,
        }),
      );
    const bytes = pack(new Uint32Array(90_000).fill(2, -1));
    expect(cellsOf((await large(bytes)).scene)).toEqual([[299, 299, 2]]);
    await expect(large(bytes.subarray(0, 99))).rejects.toThrow('cut off');
    await expect(large(pack(Buffer.alloc(40)))).rejects.toThrow('wrong length: 10 cells');
    await expect(large(pack(Buffer.alloc(4e6)))).rejects.toThrow('inflates past the limit');
  });

  const chunks = [
    { x: -5, y: -3, width: 2, height: 1, data: [0, 2] },
    { x: 4, y: 1, width: 1, height: 2, data: [3, 0] },
  ];
  const chunkXml = chunks.map(
    ({ x, y, width, height, data }) =>
      `<chunk x="${x}" y="${y}" width="${width}" height="${height}">${data}</chunk>`,
  );
  test.each([
    ['TMJ', tmj([{ type: 'tilelayer', name: 'walls', startx: -5, starty: -3, chunks }], { infinite: true })],
    [
      'TMX',
      tmx(
        `<layer name="walls"><data encoding="csv">${chunkXml.join('')}</data></layer><layer><data encoding="csv"/></layer>`,
        'infinite="1" width="1" height="1"',
      ),
    ],
  ])('an infinite %s keeps its negative positions', async (_, text) => {
    const { scene } = await open(text);
    expect(cellsOf(scene)).toEqual([
      [-4, -3, 2],
      [4, 1, 3],
    ]);
    expect(extentOf(scene)).toEqual([-256, -192, 320, 128]);
  });

  test('an infinite map reaches as far as its offset layers', async () => {
    const scene = await sceneOf([{ type: 'tilelayer', name: 'walls', offsetx: 640, chunks }], {
      infinite: true,
    });
    expect(extentOf(scene)).toEqual([384, -192, 960, 128]);
    expect(scene.bounds.x + scene.bounds.width).toBeGreaterThanOrEqual(960);
  });
});

describe('other files', () => {
  const TSX =
    '<tileset tilewidth="64" tileheight="64" tilecount="8" columns="4"><image source="sheet.png"/><tile id="1"><objectgroup><object x="0" y="32" width="16" height="32"/></objectgroup></tile></tileset>';
  const TSJ = JSON.stringify({
    ...SHEET,
    image: 'sheet.png',
    tiles: [shaped(1, { x: 0, y: 32, width: 16, height: 32 })],
  });
  const SETS = { 'my sets/a.tsx': TSX, 'my sets/a.tsj': TSJ, 'my sets/sheet.png': PNG };

  test.each(['tsx', 'tsj'])('a .%s is found from the map, and its image from itself', async (ending) => {
    const tilesets = [tileset(), { firstgid: 20, source: `../my sets/a.${ending}` }];
    const { scene, warnings } = await open(tmj([tiles('a', [[1, 1, 21]])], { tilesets }), SETS);
    expect(extentOf(scene)).toEqual([64, 96, 80, 128]);
    expect(warnings).toEqual([]);
  });

  test.each([
    [
      'XML',
      '<template><tileset firstgid="1" source="a.tsx"/><object gid="2" width="128" height="64"><properties><property name="solid" value="true"/></properties></object></template>',
    ],
    [
      'JSON',
      JSON.stringify({
        type: 'template',
        tileset: { firstgid: 1, source: 'a.tsj' },
        object: { gid: 2, width: 128, height: 64, properties: props({ solid: true }) },
      }),
    ],
  ])('a template in %s uses its own tileset, and an instance overrides it', async (_, text) => {
    const template = '../my sets/post';
    const list = [
      { template, x: 100, y: 200, height: 128 },
      { template, x: 300, y: 400, properties: props({ solid: false }) },
    ];
    const scene = await sceneOf([objects('a', list)], {}, { ...SETS, 'my sets/post': text });
    expect(extentOf(scene)).toEqual([100, 136, 132, 200]);
  });

  test('an instance overrides a class under either of its names', async () => {
    const files = { 'maps/t.tx': '<template><object class="tree" width="20" height="20"/></template>' };
    const scene = await sceneOf(
      [objects('a', [{ template: 't.tx', type: 'enemy', x: 90, y: 90 }])],
      {},
      files,
    );
    expect(scene.bodies[1]).toMatchObject({ kind: 'enemy', x: 100, y: 100 });
  });

  test('margin and spacing locate pixels in an old tileset', async () => {
    const old = {
      columns: undefined,
      tilecount: undefined,
      margin: 2,
      spacing: 4,
      imagewidth: 204,
      imageheight: 136,
    };
    const { map } = await sceneOf([tiles('a', [[0, 0, 5]])], { tilesets: [tileset([], old)] });
    expect(map.tiles[0].crop).toEqual([70, 70, 64, 64]);
  });

  test('a missing image is only a warning', async () => {
    const { warnings } = await open(
      tmj([tiles('walls', [[0, 0]])], { tilesets: [tileset([], { image: 'gone.png' })] }),
    );
    expect(warnings).toEqual([expect.stringContaining('gone.png')]);
  });

  test('a saved scene keeps its art and its colliders', async () => {
    const scene = await sceneOf([
      { type: 'imagelayer', image: 'art.png' },
      tiles('walls', [[1, 1, 0x40000002]]),
      objects('a', [{ gid: 3, x: 9, y: 99, properties: props({ bodyType: 'dynamic' }) }]),
    ]);
    const saved = (await load(stringifyScene(scene), 'saved.json')).scene;
    expect(saved).toEqual(scene);
    expect(saved.map.images[0].data).toBe(`data:image/png;base64,${Buffer.from(PNG).toString('base64')}`);
    expect(reportOn(saved)).toMatchObject({ tiles: 1, objects: 1, solidCells: 1 });
  });
});

describe('bad input names the file and the cause', () => {
  const FLOOD = Buffer.alloc(8_000_000);
  test.each([
    ['a cut-off TMX', csv(`${GIDS}`).slice(0, -20), /cut off/],
    ['a cut-off TMJ', json({ data: GIDS }).slice(0, -20), /cut off/],
    ['a TMJ cut after a bracket', json({ data: GIDS }).slice(0, -2), /cut off/],
    ['cut-off zlib', packed('zlib', PACKED.zlib.subarray(0, 9)), /cut off|wrong length/],
    ['cut-off zstd', packed('zstd', PACKED.zstd.subarray(0, 20)), /cut off/],
    ['too few cells', csv('1,2,3'), /"walls".*wrong length: 3 cells.*needs 6/],
    ['too many cells', json({ data: [...GIDS, 1] }), /wrong length: 7/],
    ['odd bytes', packed('', BYTES.subarray(1)), /wrong length/],
    ['a word for a cell', csv('1,x,1,1,1,1'), /cell 2 is not a tile id/],
    [
      'a tile of no tileset',
      tmj([tiles('a', [[1, 2, 3]])], { tilesets: [] }),
      /unknown tile id 3.*column 1, row 2/,
    ],
    [
      'a tile object of no tileset',
      tmj([objects('a', [{ gid: 77 }])], { tilesets: [] }),
      /unknown tile id 77/,
    ],
    [
      'a world',
      '{"maps":[{"fileName":"cave.tmx","x":0,"y":0}],"type":"world"}',
      /Tiled world.*such as cave\.tmx/,
    ],
    ['a world of patterns', '{"patterns":[{"regexp":"m(\\\\d+)"}]}', /Tiled world/],
    ['a project', '{"folders":["."]}', /Tiled project/],
    ['zlib that inflates too far', packed('zlib', deflateSync(FLOOD)), /inflates past the limit/],
    ['gzip that inflates too far', packed('gzip', gzipSync(FLOOD)), /inflates past the limit/],
    ['zstd that inflates too far', packed('zstd', zstd(BYTES, 2e9)), /inflates past the limit/],
    ['an unknown compression', packed('lzma', BYTES), /"lzma"/],
    ['a huge map', tmj([], { width: 4097 }), /4097 x 8.*4096 x 4096/],
    [
      'far-flung chunks',
      tmj(
        [{ type: 'tilelayer', chunks: [0, 5000].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })) }],
        { infinite: true },
      ),
      /4096 x 4096/,
    ],
    ['another orientation', tmj([], { orientation: 'staggered' }), /"staggered"/],
    [
      'a missing tileset',
      tmj([], { tilesets: [{ firstgid: 1, source: '../gone.tsx' }] }),
      /tileset gone.tsx: no such file/,
    ],
    ['a tileset for a map', '<tileset/>', /Open the map/],
  ])('%s', async (_, text, cause) => {
    const error = await open(text).catch((caught) => caught);
    expect(error.message).toMatch(/^maps\/level\.map/);
    expect(error.message).toMatch(cause);
  });

  test('a template that includes itself', async () => {
    const files = {
      'maps/a.tx': '<template><object template="b.tx"/></template>',
      'maps/b.tx': '<template><object template="./a.tx"/></template>',
    };
    await expect(sceneOf([objects('a', [{ template: 'a.tx' }])], {}, files)).rejects.toThrow(
      'maps/a.tx: the template includes itself',
    );
  });
});
