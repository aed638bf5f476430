import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/index.js';
import { isHiddenAt } from '../../src/scene/map-shown.js';
import { entities, entity, fields, intGrid, level, openLdtk, project, tile, tiles } from '../support/ldtk.js';
import { solidityOf } from '../support/tiled.js';

const sceneOf = async (levels, defs = {}) => (await openLdtk(project(levels, {}, defs))).scene;
const named = ({ map }, name) => map.layers.find((layer) => layer.name === name);

/** The pixel of the image that patches of scale 1 show at a point. */
function sampled(patches, x, y) {
  const shown = patches.filter(
    (one) => x >= one.x && x < one.x + one.width && y >= one.y && y < one.y + one.height,
  );
  return shown.map(({ crop, repeat, ...one }) => {
    if (!repeat) expect([one.width, one.height]).toEqual(crop.slice(2));
    return [crop[0] + ((x - one.x) % crop[2]), crop[1] + ((y - one.y) % crop[3])];
  });
}

describe('a level’s edge', () => {
  test('cuts its tiles off, on every side', async () => {
    const art = tiles([tile(-8, 0), tile(56, 16), tile(64, 32), tile(16, -16)]);
    const scene = await sceneOf([
      level('A', 0, 0, [art]),
      ...[
        [-64, 0],
        [64, 0],
        [0, -48],
      ].map(([x, y]) => level(`${x}${y}`, x, y)),
    ]);
    const sim = new Simulation(scene);
    const isAt = ([x, y]) => !!sim.tileAt({ x, y }, 'Art');
    expect(
      [
        [4, 8],
        [60, 24],
        [-4, 8],
        [68, 24],
        [72, 40],
        [24, -8],
      ].map(isAt),
    ).toEqual([true, true, false, false, false, false]);
  });

  test('keeps shifted walls out of the next level', async () => {
    const walls = intGrid(['..11', '....', '....'], { __pxTotalOffsetX: 16 });
    const sim = new Simulation(await sceneOf([level('A', 0, 0, [walls]), level('B', 64, 0)]));
    expect([56, 72].map((x) => sim.tileAt({ x, y: 8 })?.class)).toEqual(['wall', undefined]);
  });
});

test('a layer that one level hides is hidden only there, and still solid', async () => {
  const layers = (visible) => [
    entities([entity('Sign', 0, 0)], { visible }),
    tiles([tile(16, 0)], { visible }),
    intGrid(['....', '....', '.11.'], { visible }),
  ];
  const scene = await sceneOf([level('A', 0, 0, layers(true)), level('B', 64, 0, layers(false))]);
  for (const name of ['Things', 'Art', 'Cells/wall'])
    expect([24, 88].map((x) => isHiddenAt(named(scene, name), { x, y: 8 }))).toEqual([false, true]);
  expect(isHiddenAt({ ...named(scene, 'Art'), show: 'shown' }, { x: 88, y: 8 })).toBe(false);
  const sim = new Simulation(scene);
  expect([24, 88].map((x) => !!sim.tileAt({ x, y: 8 }, 'Art'))).toEqual([true, false]);
  expect(sim.tileAt({ x: 88, y: 40 }).class).toBe('wall');
  expect(solidityOf(scene)(88, 40)).toBe(true);
});

test.each([0, 0.5, 1])('a background repeats at its own size, from the pivot %s', async (pivot) => {
  const [pxWid, pxHei] = [2000, 1206];
  const __bgPos = { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 12, 10] };
  const more = {
    pxWid,
    pxHei,
    bgRelPath: 'art.png',
    bgPos: 'Repeat',
    bgPivotX: pivot,
    bgPivotY: pivot,
    __bgPos,
  };
  const scene = await sceneOf([level('A', 0, 0, [], more)]);
  const { patches } = scene.map.tiles[named(scene, 'Level backgrounds').objects[1].picture.tile];
  const within = (at, size, whole) => (at - pivot * (whole - size) + 1000 * size) % size;
  for (const [x, y] of [
    [0, 0],
    [3, 700],
    [1001, 2],
    [1999, 1205],
  ])
    expect(sampled(patches, x, y)).toEqual([[within(x, 12, pxWid), within(y, 10, pxHei)]]);
});

describe('an entity’s picture', () => {
  const __tile = { tilesetUid: 9, x: 32, y: 0, w: 16, h: 16 };
  const pictureOf = async (more, thing) => {
    const scene = await sceneOf([level('A', 0, 0, [entities([entity('Sign', 0, 0, { __tile, ...more })])])], {
      thing,
    });
    const { picture } = named(scene, 'Things').objects[0];
    return { ...picture, ...scene.map.tiles[picture.tile] };
  };

  test.each([
    ['FullSizeCropped', [0, 0], [32, 0, 8, 4]],
    ['FullSizeCropped', [0.5, 0.5], [36, 6, 8, 4]],
    ['FullSizeCropped', [1, 1], [40, 12, 8, 4]],
    ['Cover', [1, 0.5], [32, 4, 16, 8]],
  ])('in the mode %s keeps the part at the pivot %j', async (tileRenderMode, __pivot, crop) => {
    expect((await pictureOf({ __pivot, width: 8, height: 4 }, { tileRenderMode })).crop).toEqual(crop);
  });

  test.each([
    ['Repeat', [32 + (1001 % 16), 803 % 16]],
    ['NineSlice', [34 + (999 % 12), 2 + (801 % 12)]],
  ])('in the mode %s is not stretched, however large', async (tileRenderMode, pixel) => {
    const thing = { tileRenderMode, nineSliceBorders: [2, 2, 2, 2] };
    const { patches } = await pictureOf({ width: 1600, height: 1600 }, thing);
    expect(sampled(patches, 1001, 803)).toEqual([pixel]);
  });

  test('has its definition’s opacity', async () => {
    expect((await pictureOf({}, { tileOpacity: 0.4 })).opacity).toBe(0.4);
  });
});

const LEVER = { entityIid: 'Lever-48-0' };
const ICON = { tilesetUid: 9, x: 16, y: 0, w: 16, h: 16 };
test.each([
  [
    'its points, past a reference and a tile',
    { by: LEVER, icon: ICON, stops: [{ cx: 2, cy: 2 }] },
    [{ x: 40, y: 40 }],
  ],
  ['a list before a single point', { aim: { cx: 0, cy: 0 }, stops: [{ cx: 2, cy: 2 }] }, [{ x: 40, y: 40 }]],
  ['references that are called its path', { Path: [LEVER] }, [{ x: 56, y: 8 }]],
  ['nothing else', { by: [LEVER], icon: ICON }, undefined],
])('a lift follows %s', async (_, values, points) => {
  const lift = entity('Lift', 0, 16, { fieldInstances: fields({ acts: 'moving', ...values }) });
  const scene = await sceneOf([level('A', 0, 0, [entities([lift, entity('Lever', 48, 0)])])]);
  expect(scene.bodies.find(({ type }) => type === 'kinematic').path?.points).toEqual(points);
});
