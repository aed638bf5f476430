import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../src/index.js';
import { png } from '../support/pictures.js';
import { readerOf } from '../support/play.js';
import { objects, open, points, sceneOf, tiles, tileset, tmj, tmx } from '../support/tiled.js';

const mapOf = async (...given) => (await sceneOf(...given)).map;
const oneTile = (gid = 1) => [tiles('Walls', [[0, 0, gid]])];

describe('looks', () => {
  test('groups multiply their tint, opacity and parallax into their layers', async () => {
    const inner = tiles('a', [], { tintcolor: '#ff80ff', parallaxx: 0.5, mode: 'screen' });
    const group = { type: 'group', tintcolor: '#338080ff', parallaxx: 0.5, parallaxy: 2, layers: [inner] };
    expect((await mapOf([group])).layers).toMatchObject([
      { tint: '#8040ff', opacity: 0.2, parallax: { x: 0.25, y: 2 }, blend: 'screen' },
    ]);
  });

  test('a map keeps its background, its parallax origin and its order of cells', async () => {
    const more = { backgroundcolor: '#33102030', parallaxoriginx: 40, renderorder: 'left-up' };
    expect(await mapOf([], more)).toMatchObject({
      background: '#102030',
      backgroundOpacity: 0.2,
      parallaxOrigin: { x: 40, y: 0 },
      renderOrder: 'left-up',
    });
    expect((await mapOf([], { backgroundcolor: '#00102030' })).background).toBeUndefined();
  });

  test('an animation is the same in XML and JSON', async () => {
    const animation = [
      { tileid: 1, duration: 100 },
      { tileid: 4, duration: 250 },
    ];
    const frames = animation
      .map(({ tileid, duration }) => `<frame tileid="${tileid}" duration="${duration}"/>`)
      .join('');
    const xml = tmx('<layer name="a"><data encoding="csv">1,0,0,0,0,0</data></layer>').replace(
      '</tileset>',
      `<tile id="0"><animation>${frames}</animation></tile></tileset>`,
    );
    for (const text of [xml, tmj(oneTile(), { tilesets: [tileset([{ id: 0, animation }])] })]) {
      expect((await open(text)).scene.map.tiles[0].frames).toEqual([
        { image: 0, crop: [64, 0, 64, 64], duration: 0.1 },
        { image: 0, crop: [0, 64, 64, 64], duration: 0.25 },
      ]);
    }
  });

  test('a tile object keeps its opacity, and its proportions if its tileset asks', async () => {
    const layer = objects('a', [{ gid: 1, x: 0, y: 100, width: 200, height: 50, opacity: 0.5 }]);
    const { layers } = await mapOf([layer], { tilesets: [tileset([], { fillmode: 'preserve-aspect-fit' })] });
    expect(layers[0].objects).toMatchObject([
      { x: 100, y: 75, picture: { width: 50, height: 50, opacity: 0.5 } },
    ]);
  });

  test('a body takes its layer’s tint and opacity along', async () => {
    const coin = { gid: 1, y: 64, opacity: 0.5, properties: [{ name: 'acts', value: 'pickup' }] };
    const { bodies } = await sceneOf([objects('a', [coin], { tintcolor: '#ff0000', opacity: 0.5 })]);
    expect(bodies[1].picture).toMatchObject({ tint: '#ff0000', opacity: 0.25 });
  });

  test('what is not drawn is named', async () => {
    const { warnings } = await open(
      tmj([
        ...oneTile(),
        objects('Signs', [{ text: { text: 'Hi' } }]),
        tiles('Glow', [], { mode: 'plasma' }),
        tiles('Fog', [], { mode: 'overlay', parallaxx: 2 }),
        { type: 'voxels', name: 'Deep' },
      ]),
    );
    for (const cause of [/Text.*"Signs"/, /"plasma".*"Glow"/, /"overlay".*"Fog"/, /unknown type.*"Deep"/])
      expect(warnings).toContainEqual(expect.stringMatching(cause));
  });
});

describe('pictures', () => {
  test('the real one decides the columns and the count', async () => {
    const { scene, warnings } = await open(tmj(oneTile(12)), { 'maps/art.png': png(384, 128) });
    expect(scene.map.tiles[0].crop).toEqual([320, 64, 64, 64]);
    expect(warnings).toEqual([]);
  });

  test('the real one decides the size of a tile in a collection', async () => {
    const tilesets = [tileset([{ id: 0, image: 'art.png', imagewidth: 5 }], { image: undefined })];
    expect((await mapOf(oneTile(), { tilesets }, { 'maps/art.png': png(20, 90) })).tiles).toMatchObject([
      { width: 20, height: 90, y: -26 },
    ]);
  });

  test('a tile that is gone leaves its cell empty, and its object in place', async () => {
    const layers = [...oneTile(9), objects('a', [{ gid: 9, x: 0, y: 64, width: 64, height: 64 }])];
    const { scene, warnings } = await open(tmj(layers, { tilesets: [tileset([], { name: 'cave' })] }), {
      'maps/art.png': png(256, 128),
    });
    expect(warnings).toContainEqual(expect.stringContaining('no longer has: tile 8 of "cave"'));
    expect(scene.map.layers[0].rows.join('')).toBe('');
    expect(scene.map.layers[1].objects).toMatchObject([{ x: 32, y: 32 }]);
  });

  test('one can be embedded', async () => {
    const base64 = Buffer.from(png(8, 8)).toString('base64');
    const { scene } = await open(
      tmx(
        `<imagelayer><image format="png"><data encoding="base64">\n ${base64}\n</data></image></imagelayer>`,
      ),
    );
    expect(scene.map.images[0].data).toBe(`data:image/png;base64,${base64}`);
  });

  test('an infinite map takes in its images and tile objects', async () => {
    const layers = [
      { type: 'tilelayer', chunks: [{ x: 0, y: 0, width: 1, height: 1, data: [1] }] },
      { type: 'imagelayer', image: 'art.png', offsetx: -100 },
      objects('a', [{ gid: 1, x: 640, y: 320 }]),
    ];
    const { bounds } = await sceneOf(layers, { infinite: true }, { 'maps/art.png': png(64, 64) });
    expect([bounds.x, bounds.x + bounds.width, bounds.y + bounds.height]).toEqual([-128, 704, 320]);
  });
});

test('an object’s own shape replaces its template’s', async () => {
  const template = JSON.stringify({
    object: { width: 9, height: 9, polygon: points([0, 0], [9, 0], [9, 9]) },
  });
  const own = [{}, { polyline: points([0, 0], [5, 5]) }, { ellipse: true }];
  const { layers } = await mapOf(
    [
      objects(
        'a',
        own.map((one) => ({ template: 't.tj', ...one })),
      ),
    ],
    {},
    { 'maps/t.tj': template },
  );
  expect(layers[0].objects.map(({ shape }) => shape.type)).toEqual(['polygon', 'line', 'circle']);
});

describe('properties', () => {
  const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
  const project = (...classes) =>
    JSON.stringify({
      propertyTypes: classes.map(([name, members, useAs]) => ({ type: 'class', name, members, useAs })),
    });
  const CLASSES = project(
    ['Chest', [member('gold', 'int', 5), member('body', 'class', { mass: 9 }, 'Body')], ['object']],
    ['Body', [member('collides', 'bool', true), member('mass', 'float', 1)]],
  );
  const MAP = tmx(`<objectgroup class="Chest"><object type="Chest" width="9" height="9"><properties>
    <property name="lid" type="class" propertytype="Body"><properties><property name="mass" type="float" value="2.5"/></properties></property>
    <property name="loot" type="list"><item type="int" value="3"/><item value="07"/></property>
    <property name="gold" type="int" value="8"/></properties></object></objectgroup>`);
  const layerOf = async (files, canList) => {
    const all = { 'quest/maps/cave.tmx': MAP, ...files };
    const list = async (folder) =>
      Object.keys(all)
        .filter((path) => path.startsWith(folder))
        .map((path) => path.slice(folder.length))
        .filter((name) => !name.includes('/'));
    const { scene, warnings } = await loadLevel(
      'quest/maps/cave.tmx',
      Object.assign(readerOf(all), canList && { list }),
    );
    return { ...scene.map.layers[0], warnings };
  };

  test('they nest, with their types', async () => {
    expect((await layerOf({}, false)).objects[0].data).toEqual({
      lid: { mass: 2.5 },
      loot: [3, '07'],
      gold: 8,
    });
  });

  test.each([
    ['quest/maps/any name.tiled-project', true],
    ['quest/any name.tiled-project', true],
    ['quest/quest.tiled-project', false],
  ])('%s gives a class’s defaults to what may use it', async (path, canList) => {
    const layer = await layerOf({ [path]: CLASSES }, canList);
    expect(layer.data).toBeUndefined();
    expect(layer.objects[0]).toMatchObject({
      solid: true,
      data: { gold: 8, body: { collides: true, mass: 9 }, lid: { collides: true, mass: 2.5 } },
    });
  });

  test('the search for a project stays on the map’s host', async () => {
    const asked = [];
    const read = readerOf({ 'http://localhost/cave.tmx': MAP });
    await loadLevel('http://localhost/cave.tmx', (path) => (asked.push(path), read(path)));
    expect(asked).toContain('http://localhost/cave.tiled-project');
    expect(asked.filter((path) => !path.startsWith('http://localhost/'))).toEqual([]);
  });

  test.each([
    ['not JSON', 'classes: none'],
    ['cut off', CLASSES.slice(0, 40)],
    [
      'vast',
      project(
        ...Array.from({ length: 40 }, (_, at) => [
          `c${at}`,
          ['a', 'b'].map((name) => member(name, 'class', {}, `c${at + 1}`)),
        ]),
      ),
    ],
  ])('a project that is %s is a warning', async (_, text) => {
    const { warnings } = await layerOf({ 'quest/p.tiled-project': text }, true);
    expect(warnings).toContainEqual(expect.stringMatching(/project cannot be read: quest\/p\.tiled-project/));
  });
});
