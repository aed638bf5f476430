import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { reportOn } from '../../src/levels/report.js';
import { first, player, RIGHT, run } from '../support/play.js';
import {
  extentOf,
  fixturesOf,
  objects,
  open,
  points,
  props,
  sceneOf,
  shaped,
  solidityOf,
  tiles,
  tileset,
  tmj,
  tmx,
} from '../support/tiled.js';

const marked = (values) => ({ properties: props(values) });
const withTiles = (list, more = {}) => ({ tilesets: [tileset(list, more)] });
const collider = (object, more = {}) => sceneOf([objects('Collision', [object])], more);
const WHOLE = { x: 0, y: 0, width: 64, height: 64 };

describe('rules', () => {
  const set = withTiles([
    { id: 1, ...marked({ Collides: true }) },
    shaped(2, WHOLE),
    { id: 3, ...marked({ collides: false }) },
  ]);
  const byProperty = tiles('a', [
    [0, 0, 2],
    [1, 0],
  ]);
  const byName = tiles('Walls', [[2, 0]]);
  const byShape = tiles('b', [
    [4, 0, 3],
    [5, 0],
  ]);
  test.each([
    ['a property comes first', [byProperty, byName, byShape], 'property', [0]],
    ['names and shapes add up', [byName, byShape], 'layer-name', [2, 4]],
    ['then shapes', [byShape], 'tile-shapes', [4]],
    ['ground is floor', [tiles('Ground', [[0, 0]])], 'none', []],
    [
      'a hidden collision layer joins properties',
      [byProperty, tiles('My Colliders', [[6, 0]], { visible: false })],
      'property',
      [0, 6],
    ],
    ['a layer marked solid', [tiles('a', [[3, 0]], marked({ SOLID: 'true' })), byName], 'property', [3]],
    [
      'false on a tile wins',
      [
        tiles('collision', [
          [1, 0],
          [3, 0, 4],
        ]),
      ],
      'property',
      [1],
    ],
    ['false on a layer wins', [{ ...byProperty, ...marked({ solid: false }) }, byName], 'layer-name', [2]],
    ['an empty collision layer finds nothing', [tiles('collision', []), byName], 'layer-name', [2]],
  ])('%s', async (_, layers, rule, columns) => {
    const { scene, warnings } = await open(tmj(layers, set));
    const isSolid = solidityOf(scene);
    expect([0, 1, 2, 3, 4, 5, 6, 7].filter((column) => isSolid(64 * column + 32, 32))).toEqual(columns);
    expect(reportOn(scene)).toMatchObject({ rule, solidCells: columns.length });
    expect(warnings).toHaveLength(rule === 'none' ? 1 : 0);
  });

  test('old tileproperties', async () => {
    const old = withTiles({}, { tileproperties: { 0: { collides: 'false' }, 1: { collides: 'true' } } });
    expect(
      extentOf(
        await sceneOf(
          [
            tiles('a', [
              [1, 1],
              [3, 2, 2],
            ]),
          ],
          old,
        ),
      ),
    ).toEqual([192, 128, 256, 192]);
  });

  test('a switch turns a layer off', async () => {
    const scene = await sceneOf([byName]);
    scene.map.layers[0].solid = false;
    expect(fixturesOf(scene)).toEqual([]);
  });
});

describe('tiles', () => {
  // The shape's right angle is at (4, 8), with legs of 40 px along x and 16 px along y.
  test.each([
    ['none', 0, '4,8 44,8 4,24'],
    ['H', 8, '60,8 20,8 60,24'],
    ['V', 4, '4,56 44,56 4,40'],
    ['HV', 12, '60,56 20,56 60,40'],
    ['D', 2, '8,4 8,44 24,4'],
    ['DH', 10, '56,4 56,44 40,4'],
    ['DV', 6, '8,60 8,20 24,60'],
    ['DHV', 14, '56,60 56,20 40,60'],
  ])('flip %s', async (_, bits, corners) => {
    const set = withTiles([shaped(0, { x: 4, y: 8, polygon: points([0, 0], [40, 0], [0, 16]) })]);
    const [fixture] = fixturesOf(await sceneOf([tiles('a', [[2, 1, bits * 0x10000000 + 1]])], set));
    expect(fixture.points.map(({ x, y }) => `${Math.round(x - 128)},${Math.round(y - 64)}`).sort()).toEqual(
      corners.split(' ').sort(),
    );
  });

  test.each([
    ['a large tile stands on the bottom left', {}, [128, 64, 256, 192]],
    ['tileoffset shifts it', { tileoffset: { x: 5, y: -7 } }, [133, 57, 261, 185]],
    ['tilerendersize fits it to the grid', { tilerendersize: 'grid' }, [128, 128, 192, 192]],
  ])('%s', async (_, more, extent) => {
    const set = withTiles([shaped(0, { width: 128, height: 128 })], {
      tilewidth: 128,
      tileheight: 128,
      ...more,
    });
    expect(extentOf(await sceneOf([tiles('a', [[2, 2]])], set))).toEqual(extent);
  });

  test.each([
    tiles('collision', [[1, 1]], { offsetx: 1 }),
    objects('collision', [{ ...WHOLE, x: 64, y: 64 }], { offsetx: 1 }),
  ])('group offsets add up for a $type', async (layer) => {
    const inner = { type: 'group', offsetx: 10, offsety: -20, opacity: 0.5, layers: [layer] };
    const scene = await sceneOf([
      { type: 'group', offsetx: 100, visible: false, opacity: 0.5, layers: [inner] },
    ]);
    expect(extentOf(scene)).toEqual([175, 44, 239, 108]);
    expect(scene.map.layers[0]).toMatchObject({ visible: false, opacity: 0.25 });
  });
});

describe('objects', () => {
  const at = { x: 200, y: 200 };
  test.each([
    ['rectangle', { width: 100, height: 40 }, [200, 200, 300, 240], [202, 202]],
    ['turned rectangle', { width: 100, height: 40, rotation: 90 }, [160, 200, 200, 300], [162, 298]],
    ['circle', { width: 80, height: 80, ellipse: true }, [200, 200, 280, 280], [240, 203], [208, 208]],
    ['ellipse', { width: 160, height: 80, ellipse: true }, [200, 200, 360, 280], [280, 203], [240, 202]],
    ['capsule', { width: 160, height: 80, capsule: true }, [200, 200, 360, 280], [240, 202], [208, 208]],
    ['tall capsule', { width: 80, height: 160, capsule: true }, [200, 200, 280, 360], [202, 240], [272, 352]],
    [
      'concave polygon',
      { polygon: points([0, 0], [30, 0], [30, 70], [70, 70], [70, 0], [100, 0], [100, 100], [0, 100]) },
      [200, 200, 300, 300],
      [215, 215],
      [250, 240],
    ],
    ['tile', { gid: 1, width: 100, height: 40 }, [200, 160, 300, 200], [202, 162]],
    ['turned tile', { gid: 1, width: 100, height: 40, rotation: 90 }, [200, 200, 240, 300], [238, 298]],
  ])('%s', async (_, object, extent, inside, outside = [0, 0]) => {
    const scene = await collider({ ...at, ...object });
    expect(extentOf(scene)).toEqual(extent);
    expect([inside, outside].map(([x, y]) => solidityOf(scene)(x, y))).toEqual([true, false]);
  });

  test('a polyline stops the player, and points, texts and empty rectangles are nothing', async () => {
    const list =
      '<object x="300" y="0"><polyline points="0,0 0,400 -50,500"/></object><object x="200" y="100"><point/></object><object x="150" y="50" width="99" height="99"><text>Hi</text></object><object x="220" y="100"/><object name="start" x="100" y="100"/>';
    const { scene } = await open(
      tmx(`<objectgroup name="collision">${list}</objectgroup>`, 'width="8" height="8"'),
    );
    const sim = new Simulation(scene);
    run(sim, 90, { move: RIGHT });
    expect(player(sim).x).toBeCloseTo(278, -0.3);
    expect(reportOn(scene)).toMatchObject({ objects: 5, solidObjects: 1 });
  });

  test.each([
    ['topleft', 200, 200],
    ['center', 150, 180],
    ['bottom', 150, 160],
    ['right', 100, 180],
    ['unspecified', 200, 160],
  ])('objectalignment %s', async (objectalignment, x, y) => {
    const scene = await collider(
      { ...at, gid: 1, width: 100, height: 40 },
      withTiles([], { objectalignment }),
    );
    expect(extentOf(scene)).toEqual([x, y, x + 100, y + 40]);
  });

  test('a tile object scales and flips its shapes', async () => {
    const scene = await collider(
      { ...at, gid: 0x80000001, width: 128, height: 32 },
      withTiles([shaped(0, { width: 16, height: 32 })]),
    );
    expect(extentOf(scene)).toEqual([296, 168, 328, 184]);
  });

  test('a tile object keeps lines beside its other shapes', async () => {
    const lines = [0, 64].map((x) => ({ x, polyline: points([0, 0], [0, 64]) }));
    const scene = await collider(
      { ...at, gid: 1 },
      withTiles([shaped(0, { x: 20, y: 20, width: 9, height: 9 }, ...lines)]),
    );
    const sim = new Simulation({ ...scene, bodies: [{ id: 1, kind: 'player', x: 400, y: 168 }] });
    run(sim, 60, { move: { x: -1, y: 0 } });
    expect(player(sim).x).toBeCloseTo(264 + 22, -0.6);
  });

  test.each([{ class: 'Platform' }, marked({ oneWay: true }), marked({ collideOnly: 'down' })])(
    'one-way: %j',
    async (mark) => {
      const scene = await collider({ ...WHOLE, ...mark });
      expect(scene.map.layers[0].objects[0].type).toBe('platform');
      expect(scene.gravity).toBe(1800);
    },
  );
});

describe('roles', () => {
  test.each([{ type: 'Player' }, { class: 'spawn' }, { name: 'START' }, { name: 'PlayerSpawn' }])(
    '%j is the start',
    async (mark) => {
      const scene = await sceneOf([objects('a', [{ x: 100, y: 300, width: 20, height: 40, ...mark }])]);
      expect(scene.bodies).toMatchObject([{ kind: 'player', x: 110, y: 320 }]);
    },
  );

  test('enemies, trees and loose props', async () => {
    const scene = await sceneOf([
      objects('a', [
        { name: 'enemy spawn', x: 400, y: 450, point: true },
        { name: 'player', x: 50, y: 96, point: true },
        { type: 'tree', ...WHOLE, x: 192, y: 64 },
        { ...WHOLE, x: 64, y: 300, ...marked({ bodyType: 'dynamic' }) },
      ]),
    ]);
    const sim = new Simulation(scene);
    expect(first(sim, 'enemy')).toMatchObject({ x: 400, y: 450 });
    expect(first(sim, 'prop').x).toBeCloseTo(96);
    run(sim, 50, { move: RIGHT });
    expect(player(sim).x).toBeCloseTo(170, -0.3);
    run(sim, 60, { move: RIGHT, jump: true });
    expect(player(sim).x).toBeGreaterThan(278);
  });

  test('with no start, the player is put in the open and not in a closet', async () => {
    const ring = [3, 4, 5]
      .flatMap((x) => [3, 4, 5].map((y) => [x, y]))
      .filter(([x, y]) => x !== 4 || y !== 4);
    const [{ x, y }] = (await sceneOf([tiles('walls', ring)])).bodies;
    expect(Math.max(Math.abs(x - 288), Math.abs(y - 288))).toBeGreaterThanOrEqual(96 + 22);
  });

  test('a start on the floor is lifted clear of it', async () => {
    const [{ x, y }] = (
      await sceneOf([tiles('walls', [[1, 2]]), objects('a', [{ name: 'start', x: 96, y: 128 }])])
    ).bodies;
    expect([x, Math.round(y)]).toEqual([96, 105]);
  });

  test.each([16, 64])('a map of %i px plays the same, counted in tiles', async (size) => {
    const layers = [tiles('walls', [[7, 1]]), objects('a', [{ name: 'start', x: size, y: 1.5 * size }])];
    const scene = await sceneOf(layers, { tilewidth: size, tileheight: size });
    const sim = new Simulation(scene);
    run(sim, 60, { move: RIGHT });
    expect(player(sim).x / size).toBeCloseTo(1 + 240 / 64);
    run(sim, 60, { move: RIGHT });
    expect(player(sim).x / size).toBeCloseTo(7 - 22 / 64, 1);
    expect(scene.camera.zoom * size).toBe(48);
  });

  test('the sideView property overrides the guess', async () => {
    const gravity = async (name, more) => (await sceneOf([tiles(name, [[0, 7]])], more)).gravity;
    expect(await gravity('platforms')).toBe(1800);
    expect(await gravity('platforms', marked({ sideView: false }))).toBe(0);
    expect(await gravity('walls', marked({ sideView: true }))).toBe(1800);
  });
});
