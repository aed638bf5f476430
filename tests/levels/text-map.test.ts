import { expect, test } from 'vitest';
import { FlingboxError, loadLevel } from '../../src/index.js';
import { load, readerOf } from '../support/play.js';

const MAP = '#####\n#P.T#\n#EOB#\n#####\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test('one character is a 64 px tile, with entities at its centre', async () => {
  const { scene, warnings } = await load(MAP);
  expect(scene).toMatchObject({ name: 'level', gravity: 0, bounds: { x: 0, y: 0, width: 320, height: 256 } });
  expect(scene.tiles.rows).toEqual(['#####', '#..T#', '#...#', '#####']);
  expect(scene.bodies).toMatchObject([
    { kind: 'player', x: 96, y: 96 },
    { kind: 'enemy', x: 96, y: 160 },
    { kind: 'prop', x: 160, y: 160, shape: { type: 'circle', radius: 20 } },
    { kind: 'prop', x: 224, y: 160, shape: { type: 'box', width: 40, height: 40 } },
  ]);
  expect(warnings).toEqual([]);
});

test.each(
  Object.entries({
    'lower case': MAP.toLowerCase(),
    'a byte-order mark': `\ufeff${MAP}`,
    'UTF-16': utf16(`\ufeff${MAP}`),
    'big-endian UTF-16': utf16(`\ufeff${MAP}`).swap16(),
    CRLF: MAP.replaceAll('\n', '\r\n'),
    CR: MAP.replaceAll('\n', '\r'),
    'trailing spaces': MAP.replaceAll('\n', ' \t \n'),
    'blank lines around': `\n  \n${MAP}\n\n`,
    'spaces for ground': MAP.replace('.', ' '),
    comments: `// a {room}\n${MAP.replace('\n', '\n  // P E\n')}// end`,
    'a Latin-1 comment': Buffer.from(`// caf\xe9\n${MAP}`, 'latin1'),
  }),
)('%s makes no difference', async (_, content) => {
  expect(await load(content)).toEqual(await load(MAP));
});

test('short and empty rows are padded with ground', async () => {
  expect((await load('###\n\n#')).scene.tiles.rows).toEqual(['###', '...', '#..']);
});

test.each([
  ['// note\n\n###\n#?#', 'level.txt, line 4, column 2: "?" is not a map character'],
  ['#🌲#', 'line 1, column 2: "🌲"'],
  ['#\t#', 'line 1, column 2: "\\t"'],
  ['P..\n..p', 'line 2, column 3: a second player; the first is on line 1'],
  ['// nothing\n', 'level.txt: the file holds no map'],
  ['#'.repeat(4097), 'column 4097: the map is larger than the limit'],
  [new Uint8Array([137, 80, 78, 71, 0, 0]), 'not a text file'],
])('refusal %#', async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
  await expect(load(content)).rejects.toBeInstanceOf(FlingboxError);
});

test('a missing file is named', async () => {
  await expect(loadLevel('gone.txt', readerOf({}))).rejects.toThrow('gone.txt: no such file');
});
