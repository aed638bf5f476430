import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { figureOf, fitOnCharacter, fitOnProp } from '../../src/animation/fit.js';
import { framesOf } from '../../src/animation/frames.js';
import { guessGrid } from '../../src/animation/guess-grid.js';
import { parseAtlas, readAtlas } from '../../src/animation/read-atlas.js';
import { withImage, withoutDroppedImages } from '../../src/editor/images.js';
import { paste } from '../../src/editor/paste.js';
import { readClips, writeClips } from '../../src/editor/typed-values.js';
import { parseScene } from '../../src/scene/parse.js';
import { stringifyScene } from '../../src/scene/stringify.js';
import { png } from '../support/pictures.js';
import { crate, sceneWith } from '../support/play.js';
import { HERO_JSON, heroGrid, heroPacked } from '../support/sheets.js';

const cell = (filename, at = 0) => ({ filename, frame: { x: 8 * at, y: 0, w: 8, h: 8 } });
const withTag = (tag) => ({
  frames: [0, 1, 2, 3].map((at) => cell(`a ${at}`, at)),
  meta: { frameTags: [{ name: 'a', from: 1, to: 3, ...tag }] },
});
const pixels = (...picture: Parameters<typeof png>) => decode(png(...picture));

test('a hash in any order and an array give the same sheet', () => {
  const frames = Object.entries(HERO_JSON.frames).map(([filename, frame]) => ({ filename, ...frame }));
  const { sheet, image } = parseAtlas(HERO_JSON);
  expect(parseAtlas({ ...HERO_JSON, frames })).toEqual({ sheet, image });
  const reversed = Object.fromEntries(Object.entries(HERO_JSON.frames).reverse());
  expect(parseAtlas({ ...HERO_JSON, frames: reversed })).toEqual({ sheet, image });
  expect(image).toBe('hero.png');
  const trim = { x: 4, y: 2, width: 16, height: 16 };
  expect(sheet.frames[2]).toEqual({ x: 24, y: 0, width: 8, height: 12, rotated: true, trim, duration: 0.1 });
});

test.each([
  [{}, { frames: [1, 2, 3] }],
  [{ direction: 'reverse' }, { frames: [3, 2, 1] }],
  [{ direction: 'pingpong' }, { frames: [1, 2, 3, 2] }],
  [{ direction: 'pingpong_reverse' }, { frames: [3, 2, 1, 2] }],
  [{ direction: 'pingpong', to: 1 }, { frames: [1] }],
  [{ repeat: '2' }, { frames: [1, 2, 3, 1, 2, 3], loop: false }],
  [
    { direction: 'pingpong', repeat: '3' },
    { frames: [1, 2, 3, 2, 1, 2, 3], loop: false },
  ],
])('the tag %j', (tag, clip) => {
  expect(parseAtlas(withTag(tag)).sheet.clips).toEqual({ a: clip });
});

test('without tags, clips come from animations and from the frames’ names', () => {
  const frames = ['run_10.png', 'run_2.png', 'jump.png', 'hero/fall/0001.png', 'x1', 'x2'].map(cell);
  expect(parseAtlas({ frames, animations: { spin: ['x2', 'x1'] } }).sheet.clips).toEqual({
    run: { frames: [1, 0] },
    jump: { frames: [2] },
    'hero/fall': { frames: [3] },
    spin: { frames: [5, 4] },
  });
});

test.each([
  ['{"frames": [', /^hero\.json, line 1.*cut off/],
  ['null', /^hero\.json: frames: there are none/],
  [
    withTag({ to: 4 }),
    /^hero\.json, line \d+.*frameTags\[0\]: "a" runs from frame 1 to 4, but the frames are 0 to 3/,
  ],
  [withTag({ direction: 'sideways' }), /direction: must be "forward" or/],
  [withTag({ repeat: '60000' }), /more than the limit of 10000 frames/],
  [{ frames: { a: { frame: { x: 0, y: 0, w: 8 } } } }, /line 4.*frames\.a\.frame\.h: is missing/],
  [{ frames: [cell('a')], animations: { run: ['b'] } }, /animations\.run\[0\]: no frame is called "b"/],
])('a bad file is refused by its place and cause: %#', async (data, message) => {
  const text = typeof data === 'string' ? data : JSON.stringify(data, null, 1);
  await expect(readAtlas(new TextEncoder().encode(text), 'hero.json')).rejects.toThrow(message);
});

test('a grid is counted row by row, and a sheet must suit its picture', () => {
  const frame = { width: 8, height: 8, margin: 1, spacing: 2 };
  const picture = { width: 20, height: 20 };
  expect(framesOf({ frame }, picture).map(({ x, y }) => `${x},${y}`)).toEqual([
    '1,1',
    '11,1',
    '1,11',
    '11,11',
  ]);
  expect(() => framesOf({ frame, clips: { run: { frames: [4] } } }, picture)).toThrow(
    'clips.run: there is no frame 4',
  );
  expect(() => framesOf({ frame: { width: 21, height: 8 } }, picture)).toThrow('does not fit');
  const turned = { x: 0, y: 0, width: 4, height: 30, rotated: true };
  expect(() => framesOf({ frames: [turned] }, { width: 20, height: 40 })).toThrow(
    'frames[0]: it lies outside',
  );
});

test('art is measured without its margins, and stands on the feet at a whole scale', () => {
  const figure = figureOf(parseAtlas(HERO_JSON).sheet.frames[0], decode(heroPacked()));
  expect(figure).toEqual(figureOf({ x: 0, y: 0, width: 16, height: 16 }, decode(heroGrid())));
  expect(figure.drawn).toEqual({ x: 4, y: 2, width: 8, height: 12 });
  const body = { x: -10, y: -25, width: 20, height: 50 };
  expect(fitOnCharacter(figure, {}, body)).toEqual({
    scale: { x: 4, y: 4 },
    anchor: { x: 8, y: 14 },
    at: { x: 0, y: 25 },
  });
  expect(fitOnCharacter({ ...figure, isPixelArt: false }, {}, body).scale.y).toBeCloseTo(50 / 12);
  expect(fitOnProp(figure, {}, body).scale).toEqual({ x: 20 / 16, y: 50 / 16 });
});

test('a picture alone is a grid only if clear lines part figures that are alike', () => {
  expect(guessGrid(decode(heroGrid()))).toEqual({
    frame: { width: 16, height: 16 },
    clips: { idle: { frames: [0, 1] }, run: { frames: [2, 3] }, jump: { frames: [4, 5] } },
  });
  const disc = (x, y, radius) => Math.hypot(x, y) < radius && [9, 9, 9];
  const ragged = pixels(144, 96, (x, y) => (x < 96 || y < 48) && disc((x % 48) - 24, (y % 48) - 24, 7));
  expect(guessGrid(ragged)).toEqual({
    frame: { width: 48, height: 48 },
    clips: { idle: { frames: [0, 1, 2] }, run: { frames: [3, 4] } },
  });
  expect(guessGrid(pixels(64, 16))).toBeUndefined();
  expect(guessGrid(pixels(64, 16), 'lava (32x16).png').frame).toEqual({ width: 32, height: 16 });
  expect(guessGrid(pixels(64, 16), 'plank 64x16.png')).toBeUndefined();
  expect(guessGrid(pixels(64, 64, (x, y) => disc(x - 32, y - 32, 30)))).toBeUndefined();
  expect(
    guessGrid(pixels(64, 32, (x, y) => disc(x - 16, y - 16, 14) || disc(x - 48, y - 16, 4))),
  ).toBeUndefined();
  expect(guessGrid(pixels(32, 32, () => false))).toBeUndefined();
});

test('a scene’s sheet is stored, pasted and dropped with its picture', () => {
  const art = { data: 'data:image/png;base64,AAAA', sheet: parseAtlas(HERO_JSON).sheet };
  const selection = new Set([1]);
  const plain = sceneWith([crate(100, 100)]);
  const scene = withImage(plain, selection, 'hero.png', art);
  expect(parseScene(JSON.parse(stringifyScene(scene))).sheets).toEqual({ 'hero.png': art.sheet });

  const still = withImage(plain, selection, 'hero.png', { data: art.data });
  const pasted = paste(still, { scene, selection, isForeign: true }, plain.bounds, 10).scene;
  expect([pasted.bodies[1].image, pasted.sheets]).toEqual(['hero.png 2', { 'hero.png 2': art.sheet }]);
  expect(withoutDroppedImages(scene, { ...scene, bodies: plain.bodies })).toEqual(plain);
});

test('clips are typed as ranges', () => {
  const clips = { 'run 2': { frames: [4, 5, 6, 5, 9], fps: 5 }, idle: { frames: [0] } };
  expect(writeClips(clips)).toBe('run 2: 4-6, 5, 9; idle: 0');
  expect(readClips(writeClips(clips), clips)).toEqual(clips);
  expect(readClips('3-1')).toEqual({ idle: { frames: [3, 2, 1] } });
  expect(() => readClips('run: fast')).toThrow('write clips as in');
});
