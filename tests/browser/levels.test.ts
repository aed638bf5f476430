import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { flingbox, folderWith, serve, writeFiles } from '../support/command.js';

const open = useApp();
const [map, tileset, image] = ['tmx', 'tsj', 'png'].map((ending) =>
  readFileSync(`public/scenes/platformer.${ending}`),
);
const FILES = { 'mine.tmx': map, 'platformer.tsj': tileset, 'platformer.png': image };
const EARTH = [0x7d4f3d, 0xb98660, 0x9c6747];

async function groundColors(app) {
  const [x, y] = await app.at({ x: 20, y: 21 * 16 + 2 });
  return [...new Set(await pixelsOf(app, { x, y, width: 120, height: 30 }))].sort();
}

test('the platformer is drawn in crisp pixel art, and its hill can be run over', async () => {
  const app = await open('?scene=platformer', SHARP);
  await expect.poll(() => groundColors(app)).toEqual([...EARTH].sort());
  await app.page.keyboard.down('d');
  await app.page.keyboard.down('Space');
  await app.until(() => window.flingbox.simulation.entities()[0].y < 18 * 16);
});

test('a missing tileset is named and can be added, and then so can its image', async () => {
  const app = await open('?scene=classic', SHARP);
  await app.drop({ 'mine.tmx': map });
  expect(await app.page.getByRole('alert').innerText()).toContain('needs the tileset platformer.tsj');
  expect((await app.scene()).name).toBe('classic');
  await app.dropAndWait({ 'platformer.tsj': tileset }, 'mine');
  expect(await app.page.locator('.fb-warning').innerText()).toContain('platformer.png');
  const [chooser] = await Promise.all([
    app.page.waitForEvent('filechooser'),
    app.button('Add files…').click(),
  ]);
  await chooser.setFiles('public/scenes/platformer.png');
  await expect.poll(() => groundColors(app)).toEqual([...EARTH].sort());
});

test('a zip opens, and the panel switches layers and the view', async () => {
  const app = await open('?scene=classic');
  await app.dropAndWait(
    { 'game.zip': zipSync({ game: { levels: FILES, 'readme.txt': Buffer.from('Hello') } }) },
    'mine',
  );
  await app.page.getByLabel('Terrain: solid').selectOption('Not solid');
  await app.until(() => window.flingbox.simulation.entities()[0].y > 21 * 16);
  await app.page.getByLabel('Seen from').selectOption('Above');
  expect((await app.scene()).gravity).toBe(0);
});

test('a dropped folder opens', async () => {
  const app = await open('?scene=classic');
  const session = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [folderWith(FILES)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  await app.until(() => window.flingbox.scene.map?.images[0].data);
});

test('the command reloads a map when it is saved, keeping the camera, and outlives a bad save', async () => {
  const folder = folderWith(FILES);
  const app = await open(await serve([`${folder}/mine.tmx`]));
  await app.page.keyboard.press('c');
  writeFiles(folder, { 'mine.tmx': map.subarray(0, 900) });
  expect(await app.page.getByRole('alert').innerText()).toContain('cut off');
  writeFiles(folder, { 'mine.tmx': map.toString().replace(/type="player" x="\d+"/, 'type="player" x="40"') });
  await app.until(() => window.flingbox.scene.bodies[0].x === 40);
  expect((await app.scene()).camera.mode).toBe('centered');
});

test('check reports on any level, and a missing image is only a warning', () => {
  const { status, stdout } = flingbox([
    'check',
    `${folderWith({ 'mine.tmx': map, 'platformer.tsj': tileset })}/mine.tmx`,
    '--json',
  ]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { rule: 'tile-shapes', solidObjects: 1, warnings: [expect.stringContaining('platformer.png')] },
  ]);
  const classic = { tiles: 47, objects: 2, solidCells: 47, solidObjects: 0, rule: 'scene', warnings: [] };
  expect(JSON.parse(flingbox(['check', 'public/scenes/classic.txt', '--json']).stdout)).toEqual({
    ...classic,
    view: 'above',
    start: { x: 160, y: 160 },
    enemies: 1,
    layers: [],
    proposedActs: [],
    reasons: { start: 'the level’s player', view: 'the level’s gravity' },
  });
});

test('a Tiled project that is dropped after its map gives the classes their defaults', async () => {
  const app = await open('?scene=classic');
  const objects = [{ id: 1, type: 'Crate', x: 0, y: 0, width: 16, height: 16 }];
  const map = {
    width: 4,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    layers: [{ type: 'objectgroup', objects }],
  };
  const propertyTypes = [
    { name: 'Crate', type: 'class', members: [{ name: 'mass', type: 'int', value: 7 }] },
  ];
  await app.dropAndWait({ 'yard.tmj': JSON.stringify(map) }, 'yard');
  await app.drop({ 'farm.tiled-project': JSON.stringify({ folders: ['.'], propertyTypes }) });
  await expect
    .poll(() => app.read(() => window.flingbox.simulation.find('Crate')[0].data))
    .toEqual({ mass: 7 });
});
