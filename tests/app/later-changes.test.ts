import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testLevelOf } from '../../src/app/timeline/test-level.js';
import { addBody, remove } from '../../src/editor/edits.js';
import { stringifyLevelFile } from '../../src/levels/level-file/format.js';
import { tuningOf } from '../../src/levels/level-file/tuned-level.js';
import { openLevel } from '../../src/levels/load-level.js';
import { droppedPage, servedPage } from '../support/level-pages.js';
import { readerOf } from '../support/play.js';

const sample = (name) => readFileSync(`tests/fixtures/formats/${name}`, 'utf8');
const GEMS = sample('level-v1.tmx');
const markedAt = (x) =>
  GEMS.replace('<object id="7"', `<object id="3" type="Player" x="${x}" y="20" width="8" height="8"/>$&`);
const withPlayer = (scene, change) => ({
  ...scene,
  bodies: scene.bodies.map((body) => (body.kind === 'player' ? { ...body, ...change } : body)),
});
const BOX = { kind: 'prop', shape: { type: 'box', width: 9, height: 9 }, x: 30, y: 30 } as const;
const HOUSE = { 'level-v2.ldtk': sample('level-v2.ldtk') };
const houseWith = (file) =>
  openLevel(
    'a.json',
    readerOf({ ...HOUSE, 'a.json': JSON.stringify({ ...JSON.parse(sample('level-v2.json')), ...file }) }),
  );
const namesIn = ({ scene }) => scene.bodies.map(({ name }) => name).filter((name) => name.startsWith('my'));

test('the sample of version 2 opens whole in each part, and is written as it was read', async () => {
  const file = JSON.parse(sample('level-v2.json'));
  const attic = await houseWith({});
  expect(attic.warnings).toEqual([]);
  expect(attic.scene).toMatchObject({
    player: { speed: 75 },
    bounds: { height: 128 },
    tiles: { rows: ['..=='] },
  });
  expect([namesIn(attic), attic.scene.bodies[0].x]).toEqual([['my trunk'], 100]);
  expect(JSON.parse(stringifyLevelFile(file.map, tuningOf(attic, attic.scene)))).toEqual(file);
  const hall = await houseWith({ choices: { ...file.choices, part: undefined } });
  expect(hall.scene).toMatchObject({ player: { speed: 75 }, bounds: { height: 300 } });
  expect([namesIn(hall), hall.scene.bodies[0].x, hall.scene.tiles]).toEqual([['my crate'], 60, undefined]);
});

test.each(['World/Attic', 'World', undefined])(
  'the edits of version 1 stay in its chosen part, %s',
  async (part) => {
    const old = {
      format: 'flingbox-level',
      version: 1,
      map: 'level-v2.ldtk',
      bodies: [{ id: 9, name: 'my box', ...BOX }],
    };
    const choices = { part, start: { x: 70, y: 40 } };
    const files = { ...HOUSE, 'level-v2.flingbox.json': JSON.stringify({ ...old, choices }) };
    const page = await servedPage(files, 'level-v2.ldtk');
    const shown = () => [namesIn(page), page.scene.bodies[0].x];
    expect(shown()).toEqual([['my box'], 70]);
    await page.choose({ part: 'World/Cellar' });
    expect(shown()).toEqual([[], 24]);
    await page.choose({ part: part ?? 'World' });
    expect(shown()).toEqual([['my box'], 70]);
  },
);

test('the edits of a part that has gone are kept out of the others, and stay in the file', async () => {
  const { parts } = JSON.parse(sample('level-v2.json'));
  const level = await houseWith({
    choices: { part: 'World/Loft' },
    parts: { 'World/Loft': parts['World/Attic'] },
  });
  expect([namesIn(level), level.warnings.join()]).toEqual([
    ['my crate'],
    expect.stringContaining('edits to "World/Loft"'),
  ]);
  expect(tuningOf(level, level.scene).parts).toEqual({ 'World/Loft': parts['World/Attic'] });
  await expect(
    houseWith({ parts: { 'World/Attic': { bodies: [{ id: 9, kind: 'prop', x: 0, y: 0 }] } } }),
  ).rejects.toThrow('parts.World/Attic.bodies[0].shape: is missing');
});

test('a proposal that was taken back is not made again after a visit to another part', async () => {
  const page = await servedPage({ ...HOUSE }, 'level-v2.ldtk');
  expect(page.scene.map.choices.classes).toEqual({ Coin: 'pickup' });
  await page.choose({ classes: {} });
  await page.choose({ part: 'World/Cellar' });
  await page.reload();
  await page.choose({ part: 'World' });
  expect(page.scene.map.choices.classes).toEqual({});
});

test('a drag that the map has replaced does not come back when the map is changed back', async () => {
  const files = { 'm.tmx': markedAt(20) };
  const page = await servedPage(files, 'm.tmx');
  page.edit(withPlayer(page.scene, { x: 90 }));
  for (const x of [40, 20]) {
    files['m.tmx'] = markedAt(x);
    await page.reload();
    expect(page.scene.bodies[0].x).toBe(x + 4);
  }
});

test('a drag in a file of version 1 gives way to a move in the map while the page is open', async () => {
  const file = { format: 'flingbox-level', version: 1, map: 'm.tmx', changed: { player: { x: 90 } } };
  const files = { 'm.tmx': markedAt(20), 'm.flingbox.json': JSON.stringify(file) };
  const page = await servedPage(files, 'm.tmx');
  expect([page.scene.bodies[0].x, files['m.flingbox.json']]).toEqual([90, JSON.stringify(file)]);
  files['m.tmx'] = markedAt(40);
  await page.mapSaved();
  await page.reload();
  expect(page.scene.bodies[0].x).toBe(44);
});

test('what only moves a guess replaces nothing', async () => {
  const files = { 'm.tmx': GEMS };
  const page = await servedPage(files, 'm.tmx');
  const guessed = page.scene.bodies[0].x;
  page.edit({ ...withPlayer(page.scene, { x: 33, y: 22 }), player: { ...page.scene.player, speed: 75 } });
  files['m.tmx'] = GEMS.replaceAll('"16"', '"32"');
  await page.mapSaved();
  expect((await openLevel('m.tmx', readerOf(files))).scene.bodies[0].x).not.toBe(guessed);
  expect([page.scene.bodies[0], page.scene.player]).toMatchObject([{ x: 33, y: 22 }, { speed: 75 }]);
});

test('a text map that was painted still follows its text', async () => {
  const files = { 'm.txt': 'P...\n....' };
  const page = await servedPage(files, 'm.txt');
  page.edit({ ...page.scene, tiles: { size: 64, rows: ['.##.', '....'] } });
  files['m.txt'] = 'P.T..\n#...#\n#####';
  await page.reload();
  expect(page.scene.tiles.rows).toEqual(['.#T..', '#...#', '#####']);
});

test.each([
  ['m.tmx', GEMS.replace(/<object id="9".*/, ''), 'object 8'],
  ['m.txt', 'P..B', 'prop at 224,32'],
])('a box drawn in %s after a deletion is a new body', async (map, text, name) => {
  const files = { [map]: text };
  const page = await servedPage(files, map);
  page.edit(remove(page.scene, new Set([page.scene.bodies.at(-1).id])));
  await page.reload();
  page.edit(addBody(page.scene, BOX));
  const { removed, changed, bodies } = JSON.parse(files['m.flingbox.json']);
  expect([removed, changed, bodies]).toMatchObject([[name], undefined, [BOX]]);
});

test('a map that is dropped again keeps its work, unless it is another game’s or a new level file comes with it', async () => {
  const page = await droppedPage({ 'm.tmx': GEMS });
  const showAfter = async (files) => (await page.drop(files), page.scene.map.choices?.layers?.Cells?.show);
  const file = JSON.stringify({ format: 'flingbox-level', version: 1, map: 'm.tmx' });
  await page.choose({ layers: { Cells: { show: 'front' } } });
  expect(await showAfter({ 'other.tmx': GEMS })).toBeUndefined();
  expect(await showAfter({ 'maps/m.tmx': markedAt(20) })).toBe('front');
  expect(await showAfter({ 'm.tmx': GEMS.replace(/"(Cells|Things)"/g, '"My $1"') })).toBeUndefined();
  expect(await showAfter({ 'm.tmx': GEMS, 'm.flingbox.json': file })).toBeUndefined();
  await page.choose({ layers: { Cells: { show: 'hidden' } } });
  expect(await showAfter({ 'm.tmx': GEMS, 'm.flingbox.json': file })).toBe('hidden');
  expect(await showAfter({ 'm.tmx': GEMS })).toBe('hidden');
  expect(await showAfter({ 'm.flingbox.json': file })).toBeUndefined();
});

test('a test of a run in which a setting was changed gets the present tuning, and sets the start itself', async () => {
  const level = await openLevel('m.tmx', readerOf({ 'm.tmx': GEMS }));
  const start = { ...level.scene, player: { ...level.scene.player, speed: 60 } };
  const now = { ...start, player: { ...start.player, speed: 75 } };
  const values = { settings: { player: { speed: 60 } }, bodies: [] };
  const map = { path: 'm.tmx', level };
  for (const scene of [start, now])
    expect(testLevelOf(start, now, { path: 'live.json', scene }, map)).toEqual({
      path: 'live.json',
      start: values,
    });
  const offered = testLevelOf(start, now, { path: 'm.tmx', scene: level.scene }, map);
  // The bare map lacks nothing but the speed, which the test sets.
  expect(offered).toEqual({ path: 'm.tmx', start: values });
  const { path, text } = testLevelOf(
    { ...start, peaceful: true },
    { ...now, peaceful: true },
    undefined,
    map,
  );
  expect([path, JSON.parse(text).settings]).toEqual([
    'm.flingbox.json',
    { peaceful: true, player: { speed: 75 } },
  ]);
});
