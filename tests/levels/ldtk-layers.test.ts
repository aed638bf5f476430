import { describe, expect, test } from 'vitest';
import { cellReader } from '../../src/scene/map-cells.js';
import { diceOf } from '../soak/dice.js';
import { entities, entity, intGrid, level, openLdtk, project, tile, tiles } from '../support/ldtk.js';
import { extentOf } from '../support/tiled.js';

const sceneOf = async (layers, defs = {}, more = {}) =>
  (await openLdtk(project([level('A', 0, 0, layers, more)], {}, defs))).scene;
const named = (map, name) => map.layers.find((layer) => layer.name === name);
const tileAt = (map, name, column, row) =>
  map.tiles[cellReader(named(map, name), map.columns)(column, row) - 1];
const patchesOf = (one) => one.patches ?? [one];

describe('IntGrid', () => {
  test('has a layer for each value, in its colour, and the top layer comes last', async () => {
    const { map } = await sceneOf([tiles([tile(0, 0)]), intGrid(['.3..', '..2.', '1111'])]);
    expect(map.layers.map(({ name }) => name)).toEqual([
      'Level backgrounds',
      'Cells/wall',
      'Cells/water',
      'Cells/3',
      'Art',
    ]);
    expect(tileAt(map, 'Cells/water', 2, 1)).toMatchObject({ color: '#2266ff', data: { value: 2 } });
    expect(tileAt(map, 'Cells/water', 1, 0)).toBeUndefined();
  });

  test('shows its rules’ art, or its colours while the picture is missing', async () => {
    const layers = [intGrid(['1...', '....', '....'], { autoLayerTiles: [tile(0, 0)] })];
    const shown = ({ map }) => ['Cells/wall', 'Cells'].map((name) => named(map, name).visible);
    expect(shown(await sceneOf(layers))).toEqual([false, true]);
    expect(shown(await sceneOf(layers, { sheet: { relPath: 'gone.png' } }))).toEqual([true, false]);
  });

  test.each([
    ['a finer grid', 8, { __gridSize: 8 }, [8, 8, 24, 16]],
    ['a coarser grid', 8, {}, [16, 16, 48, 32]],
    ['an offset of whole cells', 16, { __pxTotalOffsetX: 16 }, [32, 16, 64, 32]],
    ['an offset within a cell', 16, { __pxTotalOffsetX: 3, __pxTotalOffsetY: -10 }, [19, 6, 51, 22]],
  ])('is solid in its place with %s', async (_, grid, more, extent) => {
    expect(extentOf(await sceneOf([intGrid(['....', '.11.', '....'], more)], { grid }))).toEqual(extent);
  });

  test('takes each level’s own offset', async () => {
    const empty = level('A', 0, 0, [intGrid(['....', '....', '....'])]);
    const moved = level('B', 64, 0, [intGrid(['....', '.11.', '....'], { __pxTotalOffsetY: 5 })]);
    expect(extentOf((await openLdtk(project([empty, moved]))).scene)).toEqual([80, 21, 112, 37]);
  });

  test('on a finer grid leaves the hero at the scale of the tiles', async () => {
    const art = tiles([tile(0, 0)]);
    const fine = await sceneOf([art, intGrid(['1...'], { __gridSize: 8 })], { grid: 8 });
    expect(fine.player.radius).toBe((await sceneOf([art, intGrid(['1...'])])).player.radius);
  });
});

describe('tiles', () => {
  /** Which texel of the sheet a picture shows at a pixel's middle, and how strongly. */
  function texelOf({ x, y, width, height, crop, flip, opacity = 1 }, px, py) {
    const [across, down] = [px + 0.5 - x, py + 0.5 - y];
    if (across < 0 || down < 0 || across > width || down > height) return [];
    return `${crop[0] + (flip & 1 ? width - across : across)},${crop[1] + (flip & 2 ? height - down : down)} ${opacity}`;
  }

  test.each([16, 8, 32, 12])('show at each pixel what LDtk draws there, on cells of %i px', async (grid) => {
    const dice = diceOf(grid);
    const place = () => (dice.chance(0.5) ? 16 * dice.below(4) : dice.below(64) - 8);
    const list = Array.from({ length: 25 }, () =>
      tile(place(), place(), dice.below(8), { f: dice.below(4), a: dice.pick([1, 0.5]) }),
    );
    const { map } = await sceneOf([tiles(list)], { grid });
    const drawn = list.map(({ px: [x, y], src, f, a }) => ({
      ...{ x, y, width: 16, height: 16 },
      ...{ crop: src, flip: f, opacity: a },
    }));
    const pixels = Array.from({ length: 64 * 48 }, (_, at) => [at % 64, at >> 6]);
    const shown = pixels.map(([x, y]) => {
      const one = tileAt(map, 'Art', Math.floor(x / grid), Math.floor(y / grid));
      return one ? patchesOf(one).flatMap((patch) => texelOf(patch, x % grid, y % grid)) : [];
    });
    expect(shown).toEqual(pixels.map(([x, y]) => drawn.flatMap((patch) => texelOf(patch, x, y))));
  });

  test('keep their enum tags and custom data, which can make them solid', async () => {
    const sheet = {
      enumTags: [{ enumValueId: 'Solid', tileIds: [1] }],
      customData: [{ tileId: 2, data: 'moss' }],
    };
    const scene = await sceneOf([tiles([tile(0, 0), tile(16, 16, 1), tile(16, 16, 2)])], { sheet });
    expect(tileAt(scene.map, 'Art', 1, 1).data).toEqual({ Solid: true, customData: 'moss' });
    expect(extentOf(scene)).toEqual([16, 16, 32, 32]);
  });

  test('have parallax about the middle of a level that is open by itself', async () => {
    const { map } = await sceneOf([tiles([tile(0, 0)])], { art: { parallaxFactorX: 0.25 } });
    expect([named(map, 'Art').parallax, map.parallaxOrigin]).toEqual([
      { x: 0.75, y: 1 },
      { x: 32, y: 24 },
    ]);
  });
});

test('a level has its colour, and its picture cut to its size', async () => {
  const __bgPos = { topLeftPx: [-8, 0], scale: [2, 2], cropRect: [10, 0, 100, 20] };
  const { map } = await sceneOf([], {}, { bgRelPath: 'art.png', __bgPos });
  expect(map.layers[0].objects.map(({ picture }) => map.tiles[picture.tile])).toMatchObject([
    { color: '#102030', width: 64, height: 48 },
    { patches: [{ crop: [14, 0, 32, 20], x: 0, y: 0, width: 64, height: 40 }] },
  ]);
});

// Each patch is its crop, and then its place from the corner of an entity of 32 x 8 with its pivot at the bottom middle.
test.each([
  ['Stretch', ['0,0,16,16 0,0,32,8']],
  ['FitInside', ['0,0,16,16 12,0,8,8']],
  ['Cover', ['0,12,16,4 0,0,32,8']],
  ['FullSizeCropped', ['0,8,16,8 8,0,16,8']],
  ['FullSizeUncropped', ['0,0,16,16 8,-8,16,16']],
  ['Repeat', ['0,0,16,8 0,0,32,8']],
  ['NineSlice', ['0,0,1,8 0,0,1,8', '1,0,12,8 1,0,28,8', '13,0,3,8 29,0,3,8']],
])('an entity’s picture follows the mode %s', async (tileRenderMode, expected) => {
  const __tile = { tilesetUid: 9, x: 0, y: 0, w: 16, h: 16 };
  const sign = entity('Sign', 32, 32, { __tile, __pivot: [0.5, 1], width: 32, height: 8 });
  const { map } = await sceneOf([entities([sign])], {
    thing: { tileRenderMode, nineSliceBorders: [0, 3, 0, 1] },
  });
  const [{ picture }] = named(map, 'Things').objects;
  const [left, top] = [(picture.width - 32) / 2, (picture.height - 8) / 2];
  const patches = patchesOf(map.tiles[picture.tile]);
  expect(
    patches.map(({ crop, x, y, width, height }) => `${crop} ${[x - left, y - top, width, height]}`),
  ).toEqual(expected);
});
