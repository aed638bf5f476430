import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { SHARP, useApp } from '../support/app.js';
import { png } from '../support/pictures.js';
import { objects, props, tiles, tileset, tmj } from '../support/tiled.js';

const open = useApp();
const COLORS = [
  [200, 100, 40],
  [0, 0, 250],
  [0, 250, 0],
  [128, 128, 128],
];
const [ORANGE, BLUE, GREEN] = COLORS;
const BACKGROUND = [20, 40, 60];
const PLAYER = objects('Start', [{ name: 'player', x: 288, y: 288, point: true }]);
/** The fifth tile shows blue and green in turn, for six ticks each. */
const BLINKING = { id: 4, animation: [1, 2].map((tileid) => ({ tileid, duration: 100 })) };

/** A paused map of 8 x 8 cells, whose player stands in column 4 and row 4. */
async function openMap(layers, choices = {}) {
  const app = await open('?scene=classic', {
    before: countDraws,
    viewport: { width: 860, height: 640 },
    ...SHARP,
  });
  const more = {
    tilesets: [tileset([BLINKING])],
    backgroundcolor: '#14283c',
    properties: props({ sideView: false }),
  };
  const files = {
    'mine.flingbox.json': JSON.stringify({ format: 'flingbox-level', version: 1, map: 'mine.tmj', choices }),
    'mine.tmj': tmj([...layers, tiles('Walls', [[7, 7]]), PLAYER], more),
    'art.png': png(256, 128, (x) => COLORS[x >> 6]),
  };
  await app.dropAndWait(files, 'mine');
  await expect.poll(() => colorAt(app, 7.5, 7.5), { timeout: 20_000 }).toEqual(ORANGE);
  return app;
}

function countDraws() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.draws = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.draws++;
    clear.call(this, mask);
  };
}

/** As they really show, at places that are given in cells. */
async function colorsAt(app, ...places) {
  const { data, width, channels } = decode(await app.page.screenshot());
  const points = await Promise.all(places.map(([x, y]) => app.at({ x: 64 * x, y: 64 * y })));
  return points
    .map(([x, y]) => channels * (Math.round(y) * width + Math.round(x)))
    .map((at) => [...data.subarray(at, at + 3)]);
}
const colorAt = async (app, ...place) => (await colorsAt(app, place))[0];
const near = (color) => color.map((channel) => expect.closeTo(channel, -0.6));

test('layers are tinted, blended, ordered, shifted, hidden and put in front, and then left undrawn', async () => {
  const stack = (x) => [
    { gid: 2, x, y: 256 },
    { gid: 3, x, y: 240 },
  ];
  const app = await openMap(
    [
      tiles('Far', [[0, 6, 2]], { parallaxx: 0.5 }),
      tiles('Floor', [
        [1, 1],
        [2, 1],
      ]),
      tiles('Dusk', [[3, 1]], { tintcolor: '#80ff00' }),
      tiles('Shade', [[1, 1, 4]], { mode: 'multiply' }),
      objects('Sorted', [...stack(64), { gid: 2, x: 256, y: 128, opacity: 0.5 }]),
      objects('Listed', stack(128), { draworder: 'index' }),
      tiles('Plan', [[2, 1, 2]]),
      tiles('Roof', [[4, 4, 3]]),
    ],
    { layers: { Plan: { show: 'hidden' }, Roof: { show: 'front', solid: 'none' } } },
  );
  const shift = (await app.camera()).center.x / 2 / 64;
  const places = [
    [1.5, 1.5],
    [2.5, 1.5],
    [3.5, 1.5],
    [4.5, 1.5],
    [1.5, 3.5],
    [2.5, 3.5],
    [4.5, 4.5],
    [0.5, 6.5],
    [0.5 + shift, 6.5],
  ];
  expect(await colorsAt(app, ...places)).toEqual(
    [[100, 50, 20], ORANGE, [100, 100, 0], [10, 20, 155], BLUE, GREEN, GREEN, BACKGROUND, BLUE].map(near),
  );
  await app.ticks(30);
  const draws = await app.read(() => window.draws);
  await app.ticks(20);
  expect(await app.read(() => window.draws)).toBe(draws);
});

test('animated tiles follow the simulation’s ticks, under what covers them', async () => {
  const coin = { gid: 5, x: 192, y: 128, properties: props({ acts: 'pickup' }) };
  const app = await openMap([
    tiles('Water', [
      [1, 1, 5],
      [2, 1, 5],
    ]),
    tiles('Bridge', [[2, 1]]),
    objects('Things', [coin, { gid: 5, x: 320, y: 128 }]),
  ]);
  await app.button('Pause').click();
  for (const color of [BLUE, GREEN]) {
    while (((await app.tick()) % 12 < 6 ? BLUE : GREEN) !== color) await app.button('Step one tick').click();
    await app.frames(2);
    expect(await colorsAt(app, [1.5, 1.5], [2.5, 1.5], [3.5, 1.5], [5.5, 1.5])).toEqual([
      color,
      ORANGE,
      color,
      color,
    ]);
  }
  const draws = await app.read(() => window.draws);
  await app.frames(10);
  expect(await app.read(() => window.draws)).toBe(draws);
});
