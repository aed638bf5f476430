import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { useApp } from '../support/app.js';
import { launchChromium, openApp } from '../support/browser.js';
import { folderWith, serve, writeFiles } from '../support/command.js';
import { ALL, COLUMNS, HERO, painted, ring, ROWS } from '../support/painted.js';
import { objects, tileset as tilesetOf } from '../support/tiled.js';

const open = useApp();
const [map, tileset, image] = ['tmx', 'tsj', 'png'].map((ending) =>
  readFileSync(`public/scenes/platformer.${ending}`),
);
const FILES = { 'mine.tmx': map, 'platformer.tsj': tileset, 'platformer.png': image };
const GEMS = readFileSync('tests/fixtures/formats/level-v1.tmx', 'utf8');
const movedTo = (x) => map.toString().replace(/type="player" x="\d+"/, `type="player" x="${x}"`);
const says = (app, text) => app.page.locator('.fb-served', { hasText: text }).waitFor();
const playerAt = (app, x) => app.until((wanted) => window.flingbox.scene.bodies[0].x === wanted, x);

test('a dropped map keeps its choices through an added image and another map, and comes back from its level file', async () => {
  const app = await open('?scene=classic');
  await app.dropAndWait(
    { 'a.tmx': '<map', 'mine.tmx': map, 'platformer.tsj': tileset, 'z.tmx': GEMS },
    'mine',
  );
  expect(await app.page.locator('.fb-warning').innerText()).toMatch(/a\.tmx[^]*platformer\.png/);
  await app.page.getByLabel('Seen from').selectOption('Above');
  await app.page.getByLabel('Terrain: drawn').selectOption('In front');
  await app.button('Set the start').click();
  const { x, y, width, height } = await app.stage();
  await app.page.mouse.click(x + width / 2, y + height * 0.6);
  const { choices } = (await app.scene()).map;
  expect(choices).toMatchObject({ view: 'above', start: {}, layers: { Terrain: { show: 'front' } } });

  await app.drop({ 'platformer.png': image });
  await app.until(() => window.flingbox.scene.map.images[0].data);
  expect(await app.page.locator('.fb-warning').count()).toBe(0);
  for (const name of ['z', 'mine']) {
    await app.page.getByRole('combobox', { name: 'File' }).selectOption(`${name}.tmx`);
    await app.until((wanted) => window.flingbox.scene.name === wanted, name);
  }
  const tuned = await app.scene();
  expect(tuned.map.choices).toEqual(choices);

  const [file] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button('Download the level file').click(),
  ]);
  expect(file.suggestedFilename()).toBe('mine.flingbox.json');
  await app.dropAndWait({ 'other.txt': 'P.' }, 'other');
  await app.dropAndWait({ ...FILES, 'mine.flingbox.json': readFileSync(await file.path()) }, 'mine');
  expect(await app.scene()).toEqual(tuned);
});

test('a bare map gets the proposed acts, and a draft of it can still be corrected', async () => {
  const app = await open('?scene=classic');
  await app.dropAndWait({ 'gems.xml': GEMS, 'more.xml': GEMS }, 'gems');
  const pickups = async () => (await app.scene()).bodies.filter(({ acts }) => acts === 'pickup').length;
  await app.page.getByText('Acts: Gem as pickup').waitFor();
  expect(await pickups()).toBe(2);
  await app.button('Export as test').click();
  const [saved] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button('Save gems.flingbox.json').click(),
  ]);
  expect(JSON.parse(readFileSync(await saved.path(), 'utf8'))).toMatchObject({
    map: 'gems.xml',
    choices: { classes: { Gem: 'pickup' } },
  });
  await expect
    .poll(() => app.page.getByLabel('The test').inputValue())
    .toContain('LEVEL = "gems.flingbox.json"');
  await app.page.reload();
  await app.page.getByText('This came with one other level').waitFor();
  await app.page.getByLabel('Class Gem: acts as').selectOption('As it is');
  expect(await pickups()).toBe(0);
  await app.button('Export as test').click();
  const [again] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button('Save gems.flingbox.json').click(),
  ]);
  expect(JSON.parse(readFileSync(await again.path(), 'utf8')).map).toBe('gems.xml');
});

test('the command saves only after a change, and the change outlasts a reload on a broken map and a visit elsewhere', async () => {
  const folder = folderWith(FILES);
  const app = await open(await serve([`${folder}/mine.tmx`]));
  await says(app, 'Changes will go to mine.flingbox.json');
  expect(readdirSync(folder)).toHaveLength(3);
  await app.page.keyboard.press('c');
  await says(app, 'Saved in mine.flingbox.json');

  writeFiles(folder, { 'mine.tmx': map.subarray(0, 900) });
  await app.page.reload();
  await says(app, 'Waiting for mine.tmx');
  writeFiles(folder, { 'mine.tmx': movedTo(40) });
  await playerAt(app, 40);
  expect((await app.scene()).camera.mode).toBe('centered');
  expect(await app.page.getByRole('alert').count()).toBe(0);

  await app.page.getByLabel('Scene', { exact: true }).selectOption('Classic');
  await says(app, 'Another scene is open');
  writeFiles(folder, { 'mine.tmx': movedTo(56) });
  await app.page.reload();
  await app.button('Back to mine.tmx').click();
  await playerAt(app, 56);
  writeFiles(folder, { 'mine.tmx': movedTo(72) });
  await playerAt(app, 72);
});

test('a change waits out a restart of the command, but never replaces one that was made elsewhere', async () => {
  const folder = folderWith(FILES);
  const stored = () => JSON.parse(readFileSync(`${folder}/mine.flingbox.json`, 'utf8'));
  let running = new AbortController();
  const url = await serve([`${folder}/mine.tmx`], undefined, { stop: running.signal });
  // A lost connection is logged as an error, which `open` would fail on.
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const app = await openApp(await browser.newContext({ viewport: { width: 600, height: 400 } }), url);
  async function whileStopped(work) {
    running.abort();
    await says(app, 'flingbox has stopped');
    await app.page.keyboard.press('c');
    await says(app, 'your changes are not saved');
    work();
    running = new AbortController();
    await serve([`${folder}/mine.tmx`], undefined, { port: new URL(url).port, stop: running.signal });
  }

  await whileStopped(() => writeFiles(folder, { 'mine.tmx': movedTo(40) }));
  await says(app, 'Saved in');
  await playerAt(app, 40);
  expect(stored().settings.camera).toEqual({ mode: 'centered' });

  const theirs = { ...stored(), settings: { player: { speed: 33 } } };
  await whileStopped(() => writeFiles(folder, { 'mine.flingbox.json': JSON.stringify(theirs) }));
  await says(app, 'changed elsewhere');
  expect(stored()).toEqual(theirs);
  await app.button('Load that file').click();
  await app.until(() => window.flingbox.scene.player.speed === 33);
});

test('only the command’s own page may save', async () => {
  const folder = folderWith(FILES);
  const url = await serve([`${folder}/mine.tmx`]);
  const { revision } = (await (await fetch(`${url}level`)).json()).target;
  const body = JSON.stringify({ revision, tuning: {} });
  const save = async (headers) => (await fetch(`${url}level`, { method: 'PUT', headers, body })).status;
  const refused = [
    await save({}),
    await save({ origin: 'null' }),
    await save({ origin: 'http://example.test' }),
  ];
  expect([refused, existsSync(`${folder}/mine.flingbox.json`)]).toEqual([[403, 403, 403], false]);
  const { origin } = new URL(url);
  expect([await save({ origin }), await save({ origin })]).toEqual([200, 409]);
});

test('a close call is settled by a click on its picture, and a click on the map opens a kind of tile', async () => {
  const app = await open('?scene=classic');
  const layers = [
    painted('Background', ALL),
    painted('Walls', ring(0, 0, COLUMNS, ROWS)),
    objects('a', [HERO]),
  ];
  const grid = { width: COLUMNS, height: ROWS, tilewidth: 64, tileheight: 64, orientation: 'orthogonal' };
  await app.dropAndWait({ 'hall.tmj': JSON.stringify({ ...grid, tilesets: [tilesetOf()], layers }) }, 'hall');
  for (const [title, view] of [
    ['Top-down', 'above'],
    ['Side view', 'side'],
  ]) {
    await app.page.getByRole('button', { name: title }).click();
    await app.page.getByRole('button', { name: title, pressed: true }).waitFor();
    const { gravity, map } = await app.scene();
    expect([map.choices, gravity > 0]).toEqual([{ view }, view === 'side']);
  }
  await app.button('Pick solids').click();
  const { x } = await app.player();
  await app.page.mouse.click(...(await app.at({ x: x + 64, y: (ROWS - 0.75) * 64 })));
  await app.page.getByText('Solid cells: 0.').waitFor();
  expect(Object.values((await app.scene()).map.choices.kinds)).toEqual(['open']);
});
