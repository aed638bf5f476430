import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { folderWith, serve, writeFiles } from '../support/command.js';
import { entities, entity, intGrid, level, project, tile, tiles } from '../support/ldtk.js';

const open = useApp();
const RED_AND_BLUE = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="16">
  <rect width="16" height="16" fill="#f00"/><rect x="16" width="8" height="16" fill="#00f"/></svg>`;
const hall = level('Hall', 0, 0, [
  entities([entity('Player', 0, 16)]),
  tiles([tile(32, 0, 0), tile(32, 0, 1, { f: 1 })]),
  intGrid(['....', '....', '1111']),
]);
const attic = (rows) =>
  level('Attic', 0, 0, [entities([entity('Coin', 48, 0)]), intGrid(rows)], { worldDepth: 1 });
const outside = { ...attic(['.']), layerInstances: null, externalRelPath: 'house/Attic.ldtkl' };
const HOUSE = JSON.stringify(project([hall, outside], {}, { sheet: { relPath: 'art.svg' } }));
const ATTIC = JSON.stringify(attic(['....', '....', '11..']));

const floorIs = (app, row) =>
  app.until((wanted) => window.flingbox.scene.map?.layers[1].rows[2]?.endsWith(wanted), row);

async function colorAt(app, point) {
  const [x, y] = await app.at(point);
  return (await pixelsOf(app, { x, y, width: 1, height: 1 }))[0];
}

async function chooseAttic(app) {
  await app.button('Level').click();
  await app.page.getByLabel('The levels that are open').selectOption('World, depth 1');
  await floorIs(app, '*2');
  await app.until(() => window.flingbox.scene.map.choices.classes?.Coin === 'pickup');
}

test('a dropped project shows its stacked tiles and its colours, and another part can be chosen', async () => {
  const app = await open('?scene=classic', SHARP);
  await app.dropAndWait({ 'house.ldtk': HOUSE, 'Attic.ldtkl': ATTIC, 'art.svg': RED_AND_BLUE }, 'house');
  await expect.poll(() => colorAt(app, { x: 36, y: 8 })).toBe(0xff0000);
  expect(await colorAt(app, { x: 44, y: 8 })).toBe(0x0000ff);
  expect(await colorAt(app, { x: 56, y: 40 })).toBe(0x884422);
  expect(await colorAt(app, { x: 56, y: 8 })).toBe(0x102030);
  await chooseAttic(app);
});

test('the command keeps the chosen part, and follows a level’s own file', async () => {
  const folder = folderWith({ 'house.ldtk': HOUSE, 'house/Attic.ldtkl': ATTIC, 'art.svg': RED_AND_BLUE });
  const app = await open(await serve([join(folder, 'house.ldtk')]));
  await floorIs(app, '*4');
  await chooseAttic(app);
  const saved = join(folder, 'house.flingbox.json');
  await expect
    .poll(() => existsSync(saved) && JSON.parse(readFileSync(saved, 'utf8')).choices)
    .toEqual({ part: 'World, depth 1', classes: { Coin: 'pickup' } });
  writeFiles(folder, { 'house/Attic.ldtkl': JSON.stringify(attic(['....', '....', '111.'])) });
  await floorIs(app, '*3');
});

test('a background repeats from its pivot, and a level hides a layer for itself', async () => {
  const __bgPos = { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 24, 16] };
  const backdrop = { bgRelPath: 'art.svg', bgPos: 'Repeat', bgPivotX: 1, bgPivotY: 0, __bgPos };
  const layers = (visible) => [tiles([tile(0, 16, 1)], { visible }), intGrid(['....', '....', '1111'])];
  const first = level('A', 0, 0, [entities([entity('Player', 32, 16)]), ...layers(false)], backdrop);
  const rooms = project([first, level('B', 64, 0, layers(true))], {}, { sheet: { relPath: 'art.svg' } });
  const app = await open('?scene=classic', SHARP);
  await app.dropAndWait({ 'rooms.ldtk': JSON.stringify(rooms), 'art.svg': RED_AND_BLUE }, 'rooms');
  // Of 64 px, the copies of 24 px start at -8, 16 and 40. Each ends in 8 px of blue.
  await expect.poll(() => colorAt(app, { x: 60, y: 4 })).toBe(0x0000ff);
  const colors = [];
  for (const x of [4, 12, 24, 36, 48]) colors.push(await colorAt(app, { x, y: 4 }));
  expect(colors).toEqual([0xff0000, 0x0000ff, 0xff0000, 0x0000ff, 0xff0000]);
  expect(await colorAt(app, { x: 4, y: 24 })).toBe(0xff0000);
});
