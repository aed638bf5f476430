import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Dropped } from '../../src/app/files/dropped.js';
import { LeftLevels } from '../../src/app/files/left-levels.js';
import { tmj } from '../support/tiled.js';

const PICTURE = readFileSync('tests/fixtures/pictures/plain.png');
const mapWith = (...images) =>
  tmj(
    images.map((image) => ({ type: 'imagelayer', image })),
    { tilesets: [] },
  );

/** Hands over each set of files in turn. */
async function afterDrops(...drops) {
  let dropped, opened;
  for (const files of drops) {
    const named = Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
    dropped = await Dropped.of(named, dropped, new LeftLevels());
    opened = await dropped.openFirst(() => {});
  }
  return {
    has: opened.scene.map.images.map(({ data }) => !!data),
    told: opened.warnings.filter((warning) => warning.includes('sky.png')).join(),
  };
}

const GAME = { 'game/maps/a.tmj': mapWith('../art/sky.png'), 'game/old/sky.png': PICTURE };

test('a picture that a dropped folder lacks is missing, whatever its other folders hold', async () => {
  expect(await afterDrops(GAME)).toEqual({ has: [false], told: expect.stringContaining('Missing images') });
});

test.each(['sky.png', 'art/sky.png', 'game/Art/Sky.png'])('%s can be added for it', async (path) => {
  expect(await afterDrops(GAME, { [path]: PICTURE })).toEqual({ has: [true], told: '' });
});

test.each([
  ['sky.png for art/sky.png', [{ 'a.tmj': mapWith('art/sky.png'), 'sky.png': PICTURE }]],
  ['g/art/sky.png for C:/art/sky.png', [{ 'g/a.tmj': mapWith('C:/art/sky.png'), 'g/art/sky.png': PICTURE }]],
  ['fx/sky.png for game/art/sky.png', [GAME, { 'fx/sky.png': PICTURE }]],
  [
    'sky.png for night/sky.png',
    [{ 'a.tmj': mapWith('day/sky.png', 'night/sky.png') }, { 'sky.png': PICTURE }],
  ],
])('it says that it takes %s', async (words, drops) => {
  const { has, told } = await afterDrops(...drops);
  expect(has).not.toContain(false);
  expect(told).toContain(words);
});
