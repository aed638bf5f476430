import { describe, expect, test } from 'vitest';
import { loadLevel, Simulation } from '../../src/index.js';
import { readLdtkProject } from '../../src/levels/ldtk/read-project.js';
import { reportOn } from '../../src/levels/report.js';
import {
  entities,
  entity,
  fields,
  FULL_PROJECT,
  intGrid,
  level,
  openLdtk,
  project,
  tile,
  tiles,
} from '../support/ldtk.js';
import { player, readerOf, RIGHT, run } from '../support/play.js';
import { solidityOf } from '../support/tiled.js';

const read = (source, part = undefined) =>
  readLdtkProject(source, 'world.ldtk', readerOf({}), () => {}, part);
const placesOf = ({ levels }) => levels.map(({ name, x, y }) => `${name} ${x},${y}`);
const FLOOR = ['....', '....', '1111'];

describe('a world', () => {
  test('is one scene, with a camera room for each level', async () => {
    const { scene } = await openLdtk(
      project([level('A', -64, 16, [intGrid(FLOOR)]), level('B', 0, 0, [intGrid(['1...', '....', '.11.'])])]),
    );
    expect(scene.bounds).toEqual({ x: -64, y: 0, width: 128, height: 64 });
    expect(scene.camera.rooms).toEqual([
      { x: -64, y: 16, width: 64, height: 48 },
      { x: 0, y: 0, width: 64, height: 48 },
    ]);
    expect(reportOn(scene).solidCells).toBe(7);
    const edges = { left: 'open', right: 'open', top: 'open', bottom: 'open' };
    const isSolid = solidityOf({ ...scene, edges });
    expect([isSolid(-40, 56), isSolid(24, 40)]).toEqual([true, true]);
    expect([isSolid(-40, 40), isSolid(24, 8)]).toEqual([false, false]);
  });

  test.each([
    ['LinearHorizontal', ['A 0,0', 'B 32,0', 'C 96,0']],
    ['LinearVertical', ['A 0,0', 'B 0,48', 'C 0,96']],
  ])('in the layout %s lies in order', async (worldLayout, places) => {
    const levels = [level('A', -1, -1, [], { pxWid: 32 }), level('B', -1, -1), level('C', -1, -1)];
    expect(placesOf((await read(project(levels, { worldLayout }))).map)).toEqual(places);
  });

  test('moves a level onto the grid, and says so', async () => {
    const { map, warnings } = await read(project([level('A', 3, 3), level('B', 70, -11)]));
    expect(placesOf(map)).toEqual(['A 3,3', 'B 67,-13']);
    expect(warnings).toEqual([expect.stringMatching(/off the 16 px grid.*: B\./)]);
  });

  test('reads the same with its levels in files of their own, however those were saved', async () => {
    const { project: split, external } = FULL_PROJECT;
    const { scene } = await openLdtk({ ...split, levels: [split.levels[0], external] });
    const text = `\ufeff${JSON.stringify(external, null, '\t').replaceAll('\n', '\r\n')}`;
    for (const saved of [text, Buffer.from(text, 'utf16le')])
      expect((await openLdtk(split, { 'game/world/Cave.ldtkl': saved })).scene).toEqual(scene);
  });

  test('keeps the fields of its levels', async () => {
    const { map } = await read(
      project([
        level('A', 0, 0, [], { fieldInstances: fields({ music: 'rain' }) }),
        level('B', 64, 0, [], { fieldInstances: fields({ exit: { cx: 1, cy: 0 } }) }),
      ]),
    );
    expect(map.data).toEqual({ music: 'rain' });
    expect(map.levels[1].data).toEqual({ exit: { cx: 1, cy: 0, x: 88, y: 8 } });
  });
});

describe('levels that cannot be open together', () => {
  const town = [
    level('Cellar', 0, 0, [], { worldDepth: -1 }),
    level('Street', 0, 0),
    level('Yard', 64, 0),
    level('Dream', 48, 0),
    level('Far', 70_000, 0),
  ];
  const worlds = project([], {
    worlds: [
      { identifier: 'Town', worldLayout: 'Free', levels: town },
      { identifier: 'Moon', worldLayout: 'LinearVertical', levels: [level('Base', -1, -1)] },
    ],
  });

  test('are offered as parts, and the first is open', async () => {
    const { map, warnings } = await read(worlds);
    expect(placesOf(map)).toEqual(['Street 0,0', 'Yard 64,0']);
    expect(map.parts).toMatchObject({
      open: 'Town',
      names: [
        'Town',
        'Town, depth 0, from Dream',
        'Town, depth 0, from Far',
        'Town, depth -1',
        'Moon',
        ...town.map(({ identifier }) => `Town/${identifier}`),
        'Moon/Base',
      ],
    });
    expect(warnings).toEqual([expect.stringContaining('"Town" is open')]);
  });

  test.each([
    ['Town, depth -1', 'Cellar 0,0'],
    ['Moon', 'Base 0,0'],
    ['Town/Yard', 'Yard 64,0'],
    ['Town/Cellar', 'Cellar 0,0'],
  ])('%s can be chosen', async (part, place) => {
    const { map, warnings } = await read(worlds, part);
    expect([placesOf(map), warnings]).toEqual([[place], []]);
  });

  test('a level file keeps the part, and choices that are meant for the others', async () => {
    const choices = {
      part: 'Moon',
      layers: { 'Cells/water': { solid: 'solid' }, 'Cells/lava': { acts: 'hazard' } },
      classes: { Coin: 'pickup' },
    };
    const tuned = JSON.stringify({ format: 'flingbox-level', version: 1, map: 'w.ldtk', choices });
    const files = readerOf({ 'w.flingbox.json': tuned, 'w.ldtk': JSON.stringify(worlds) });
    const { scene, warnings } = await loadLevel('w.flingbox.json', files);
    expect(placesOf(scene.map)).toEqual(['Base 0,0']);
    expect(warnings.filter((text) => text.includes('no longer'))).toEqual([
      expect.stringContaining('Cells/lava'),
    ]);
  });

  test('a part that is gone gets a warning', async () => {
    expect((await read(worlds, 'Mars')).warnings[0]).toMatch(/"Mars" no longer applies/);
  });
});

describe('entities', () => {
  const objectsOf = async (list, more = {}, thing = {}) =>
    (await read(project([level('A', 160, 32, [entities(list, more)])], {}, { thing }))).map.layers[1].objects;

  test('hang from their pivot, in their level and their layer', async () => {
    const chest = entity('Chest', 20, 30, { __pivot: [0.5, 1], width: 10, height: 24 });
    expect(await objectsOf([chest], { __pxTotalOffsetX: 3 })).toMatchObject([
      { key: 'Chest-20-30', class: 'Chest', x: 183, y: 50, shape: { type: 'box', width: 10, height: 24 } },
    ]);
  });

  test('are found by class, tag and layer, with their fields, and lead to each other', async () => {
    const own = { hp: 3, on: false, loot: ['Key', null], way: [{ cx: 2, cy: 1 }] };
    const lever = entity('Lever', 0, 0, {
      __tags: ['wired'],
      fieldInstances: fields({ ...own, opens: { entityIid: 'Lamp-16-0' } }),
    });
    const { scene } = await openLdtk(
      project([
        level('A', 64, 0, [entities([lever])]),
        level('B', 0, 0, [entities([entity('Lamp', 16, 0)])]),
      ]),
    );
    const sim = new Simulation(scene);
    const [{ data, id }] = sim.find('lever');
    expect(data).toEqual({
      ...own,
      way: [{ cx: 2, cy: 1, x: 104, y: 24 }],
      opens: { entityIid: 'Lamp-16-0', x: 24, y: 8 },
    });
    expect(sim.find('wired')).toMatchObject([{ id }]);
    expect(sim.find('Things')).toHaveLength(2);
    expect(sim.find('Lamp-16-0')).toMatchObject([{ x: 24, y: 8 }]);
  });

  test('of format 0.8 take their tags from their definition, and their tile from srcRect', async () => {
    const old = entity('Bat', 0, 0, { iid: undefined, __tile: { tilesetUid: 9, srcRect: [32, 0, 16, 16] } });
    const { map } = await read(
      project([level('A', 0, 0, [entities([old])])], {}, { thing: { tags: ['air'] } }),
    );
    const [bat] = map.layers[1].objects;
    expect(bat).toMatchObject({ key: 'Bat at 8,8', tags: ['air'] });
    expect(map.tiles[bat.picture.tile].crop).toEqual([32, 0, 16, 16]);
  });
});

describe('is refused', () => {
  const one = (...layers) => project([level('A', 0, 0, layers)]);
  const many = (length, make) => Array.from({ length }, (_, at) => make(at));

  test.each([
    [project([]), 'game/world.ldtk: the project has no levels'],
    [{ jsonVersion: '1.5.3', levels: [] }, 'defs is missing'],
    [FULL_PROJECT.project, 'game/world.ldtk needs the level game/world/Cave.ldtkl'],
    [project([level('A', 0, 0, [], { pxWid: 'wide' })]), 'level "A": pxWid must be a number'],
    [
      one(intGrid(FLOOR, { __cHei: 4 })),
      'level "A", layer "Cells": intGridCsv has 12 values, but the layer is 4 x 4',
    ],
    [one(intGrid(['..'], { intGridCsv: [0, 'x'] })), 'the value at column 1, row 0 must be a whole number'],
    [one(intGrid(FLOOR, { intGridCsv: undefined })), 'older than LDtk 0.8'],
    [one(tiles([tile(0, 0), { px: [1] }])), 'layer "Art", tile 2: px must be a list of 2 numbers'],
    [one(tiles([tile(0, 0)], { __tilesetDefUid: 5 })), '__tilesetDefUid is 5, and no tileset has that uid'],
    [one(entities([entity('Bat', 0, 0, { px: null })])), 'layer "Things", entity "Bat": px must be'],
    [project([level('A', 0, 0, [], { pxWid: 16 * 4097 })]), 'level "A": 4097 x 3 cells'],
    [project(many(1001, (at) => level(`L${at}`, 64 * at, 0))), 'limit of 1000 levels'],
    [one(tiles(many(1001, () => tile(0, 0)))), 'one cell holds more than the limit of 1000 tiles'],
  ])('case %#', async (source, message) => {
    await expect(openLdtk(source)).rejects.toThrow(message);
  });

  test('a level without its project', async () => {
    const loading = loadLevel(
      'Cave.ldtkl',
      readerOf({ 'Cave.ldtkl': JSON.stringify(FULL_PROJECT.external) }),
    );
    await expect(loading).rejects.toThrow(/^Cave.ldtkl: this is one level.*Open the .ldtk file/);
  });

  test('a level file that is cut off, by its own name', async () => {
    const loading = openLdtk(FULL_PROJECT.project, { 'game/world/Cave.ldtkl': '{\n"layerInstances": [' });
    await expect(loading).rejects.toThrow(/^game\/world\/Cave.ldtkl, line 2.*cut off/);
  });
});

describe('the void between levels', () => {
  const ledge = level('Ledge', 0, 0, [
    entities([entity('Player', 0, 16)]),
    intGrid(['....', '....', '11..']),
  ]);
  const worldWith = async (other, sideView) => {
    const fieldInstances = fields({ sideView });
    return new Simulation((await openLdtk(project([{ ...ledge, fieldInstances }, other]))).scene);
  };

  test('from the side, a fall out of a level is a fall off the map', async () => {
    const sim = await worldWith(level('Below', 0, 96, [intGrid(['1111', '1..1', '1111'])]), true);
    expect(run(sim, 60, { move: RIGHT }).map(({ type }) => type)).toContain('fell');
  });

  test.each([
    [64, 128],
    [96, 64],
  ])('from above, with the next level at %i, the player gets as far as %i', async (x, end) => {
    const sim = await worldWith(level('Next', x, 0, [intGrid(['....', '....', '..11'])]), false);
    run(sim, 180, { move: RIGHT });
    expect(Math.abs(player(sim).x + 5.5 - end)).toBeLessThan(1);
  });
});

test.each([
  ['path', { acts: 'moving' }],
  ['stops', { acts: 'moving' }],
  ['path', { bodyType: 'kinematic' }],
])('a list of points called %s is the path of an entity with %j', async (name, more) => {
  const fieldInstances = fields({
    [name]: [
      { cx: 2, cy: 0 },
      { cx: 2, cy: 1 },
    ],
    ...more,
  });
  const { scene } = await openLdtk(
    project([level('A', 64, 0, [entities([entity('Lift', 0, 0, { fieldInstances })])])]),
  );
  expect(scene.bodies[1].path.points).toEqual([
    { x: 104, y: 8 },
    { x: 104, y: 24 },
  ]);
});

test('an entity’s tag makes it solid where its class says nothing', async () => {
  const things = [entity('Pane', 0, 0, { __tags: ['thin', 'wall'] }), entity('Pane', 32, 0)];
  const { scene } = await openLdtk(project([level('A', 0, 0, [entities(things)])]));
  expect(reportOn(scene).solidObjects).toBe(1);
});
