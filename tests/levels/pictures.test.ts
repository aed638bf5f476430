import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pictureOf } from '../../src/levels/tiled/picture.js';
import { open, tiles, tileset, tmj } from '../support/tiled.js';

const FOLDER = 'tests/fixtures/pictures';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="8"><path d="M0 0h12v8z"/></svg>';
const PICTURES = {
  ...Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`)])),
  'plain.svg': Buffer.from(SVG),
  'wide.svg': Buffer.from(`\ufeff${SVG}`, 'utf16le'),
  'prolog.svg': Buffer.from(
    `<?xml version="1.0"?><!-- ${'licence '.repeat(200)}--><!DOCTYPE svg [<!ENTITY own "x">]>${SVG.replace('<path', '<path id="&own;"')}`,
  ),
};

async function opened(content) {
  const { scene, warnings } = await open(tmj([tiles('Walls', [[0, 0]])]), { 'maps/art.png': content });
  return { data: scene.map.images[0].data, warnings: warnings.join() };
}

test.each(Object.entries(PICTURES))('%s is embedded, and reported if cut off', async (_, bytes) => {
  expect((await opened(bytes)).data).toContain(bytes.toString('base64'));
  expect(await opened(bytes.subarray(0, -6))).toEqual({
    data: undefined,
    warnings: expect.stringContaining('art.png (cut off or damaged)'),
  });
  const wholeCuts = [...bytes.keys()].filter((length) => pictureOf(bytes.subarray(0, length))?.isWhole);
  expect(wholeCuts).toEqual([]);
});

test('a thumbnail’s end is not taken for the end of its JPEG, and padding after that is harmless', () => {
  const jpeg = PICTURES['plain.jpg'];
  const segment = Buffer.from([0xff, 0xe1, (jpeg.length + 2) >> 8, (jpeg.length + 2) & 255]);
  const photo = Buffer.concat([jpeg.subarray(0, 2), segment, jpeg, jpeg.subarray(2)]);
  expect(pictureOf(photo.subarray(0, -6)).isWhole).toBe(false);
  expect(pictureOf(Buffer.concat([photo, Buffer.alloc(9)])).isWhole).toBe(true);
});

test.each([
  'BMW lease notes, which are long enough to fill a header',
  'GIF89a is a format; and this is a note about it',
  'xPNG files to buy',
  'RIFF on WEBP, and more',
  `<html><body>Private ${SVG}</body></html>`,
  `<!doctype html><p>Private<br>${SVG}`,
  `# Notes\n${SVG}`,
  `${SVG}\n<script>const secret = 1;</script>`,
  `export const icon = ${SVG};`,
])('a file that holds %j stays out of the scene', async (text) => {
  expect(await opened(text)).toEqual({ data: undefined, warnings: expect.stringContaining('art.png (') });
});

test('a sheet that is cut off still has its true columns', async () => {
  const map = tmj([tiles('Walls', [[0, 0, 4]])], {
    tilesets: [tileset([], { tilewidth: 4, tileheight: 4 })],
  });
  const { scene } = await open(map, { 'maps/art.png': PICTURES['plain.png'].subarray(0, 40) });
  expect(scene.map.tiles[0].crop).toEqual([0, 4, 4, 4]);
});
