import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCENE_MAKERS } from '../../scripts/scenes/index.js';
import { stringifyScene } from '../../src/scene/stringify.js';
import { ball, builtIn, load, sceneWith } from '../support/play.js';

const GOOD = stringifyScene(sceneWith([ball(100, 100), { kind: 'player', x: 5, y: 5 }]));
const changed = (change) => JSON.stringify({ ...JSON.parse(GOOD), ...change }, null, 1);
const bowTie = [
  [0, 0],
  [10, 10],
  [10, 0],
  [0, 10],
].map(([x, y]) => ({ x, y }));

test.each(Object.keys(SCENE_MAKERS))(
  'public/scenes/%s.json is what its script makes, and reads back exactly',
  async (name) => {
    const text = readFileSync(`public/scenes/${name}.json`, 'utf8');
    expect(stringifyScene(SCENE_MAKERS[name]()) === text, 'run: npm run scenes').toBe(true);
    expect(stringifyScene(await builtIn(`${name}.json`)) === text).toBe(true);
  },
);

test('the yard and the arena are large enough to scroll in', async () => {
  const [yard, arena] = [await builtIn('yard.json'), await builtIn('arena.json')];
  expect(yard.bounds.width >= 4800 && yard.bounds.height >= 2000).toBe(true);
  expect(yard.bodies.find(({ id }) => id === yard.follow[0]).shape).toEqual({ type: 'circle', radius: 30 });
  expect(arena.bounds).toMatchObject({ width: 64 * 64, height: 48 * 64 });
});

test('comments, trailing commas and a byte-order mark are let through', async () => {
  expect(await load(`\ufeff// mine\n${GOOD.replace(/\n}\n$/, ',\n}')}`)).toEqual(await load(GOOD));
});

test.each([
  [
    GOOD.replace('"gravity": 0', '"gravity": "down"'),
    'a.json, line 6, column 14: gravity: must be a number, not "down"',
  ],
  [GOOD.replace('"radius": 20', '"radius": -1'), 'bodies[0].shape.radius: must be at least 0.01, not -1'],
  [GOOD.replace('"peaceful"', '"peacefull"'), 'peacefull: is not a known field'],
  [GOOD.replace('"version": 1,', '"version": 1'), 'a.json, line 4, column 3: not valid JSON: comma expected'],
  [GOOD.slice(0, 200), 'is it cut off?'],
  [changed({ version: 99, hovercraft: true }), 'version 99, from a newer Flingbox'],
  [changed({ bounds: undefined }), 'bounds: is missing'],
  [changed({ follow: [9] }), 'follow[0]: no body has the id 9'],
  [changed({ camera: { zoom: 0 } }), 'camera: zoom must be a number above 0'],
  [changed({ tiles: { rows: ['##', '#x'] } }), 'tiles.rows[1]: character 2 is "x"'],
  [GOOD.replace('"id": 2', '"id": 1'), 'bodies[1].id: 1 is used twice'],
  [GOOD.replace('"player", "x"', '"wizard", "x"'), 'bodies[1].kind: must be "player" or "enemy" or "prop"'],
  [
    changed({ bodies: [{ id: 1, kind: 'prop', x: 0, y: 0, shape: { type: 'polygon', points: bowTie } }] }),
    'crosses itself, at (5, 5)',
  ],
  ['['.repeat(100_000), 'nested deeper than the limit'],
])('refusal %#', async (text, message) => {
  await expect(load(text, 'a.json')).rejects.toThrow(message);
});
