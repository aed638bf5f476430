// A level as one HTML file, opened from disk with no connection.
import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { flingbox, folderWith, writeFiles } from '../support/command.js';
import { entities, entity, intGrid, level, project, tile, tiles } from '../support/ldtk.js';
import { png } from '../support/pictures.js';

const open = useApp();
const viewport = { width: 480, height: 300 };
const plain = (...color) => png(32, 32, () => color);

/** `requests` lists all that the page has asked for, the file itself too. */
async function play(file) {
  const app = await open(pathToFileURL(file).href, { viewport, offline: true, ...SHARP });
  const requests = [];
  app.page.on('request', (request) => requests.push(request.url()));
  await app.page.reload();
  await app.ready();
  async function colorAt(point) {
    const { x, y } = await app.read((world) => window.flingbox.camera.worldToScreen(world), point);
    return (await pixelsOf(app, { x, y, width: 1, height: 1 }))[0];
  }
  return { ...app, requests, colorAt };
}

function exported(folder, file) {
  const out = join(folder, 'new folder', 'game.html');
  expect(flingbox(['export', join(folder, file), '--out', out])).toMatchObject({ status: 0, stderr: '' });
  return out;
}

test('the command’s file plays by the keys, shows a body’s picture, and keeps names as text', async () => {
  const name = '</title></script><!--<script>\u2028\u2029 &amp; $& `${x}` \\u003c é🙂 <img src=x>';
  const shape = { type: 'box', width: 60, height: 60 };
  const scene = {
    version: 1,
    name,
    bounds: { x: 0, y: 0, ...viewport },
    images: { [name]: `data:image/png;base64,${Buffer.from(plain(255, 0, 255)).toString('base64')}` },
    bodies: [
      { id: 1, kind: 'player', x: 100, y: 220 },
      { id: 2, kind: 'prop', name, image: name, shape, x: 240, y: 100 },
    ],
  };
  const file = exported(folderWith({ 'a.json': JSON.stringify(scene) }), 'a.json');
  const game = await play(file);
  expect([await game.page.title(), (await game.entities('prop'))[0].name]).toEqual([name, name]);
  const tip = game.page.getByRole('dialog', { name }).getByText('Space');
  expect([await tip.count(), await game.tick()]).toEqual([1, 0]);
  await game.page.keyboard.down('KeyD');
  await game.until(() => window.flingbox.simulation.entities()[0].x > 130);
  expect(await tip.count()).toBe(0);
  await expect.poll(() => game.colorAt({ x: 240, y: 100 })).toBe(0xff00ff);
  expect(game.requests).toEqual([pathToFileURL(file).href]);
});

test('the menu’s file for a dropped map has its art, and is the command’s file to the byte', async () => {
  const layers = [
    entities([entity('Player', 0, 16)]),
    tiles([tile(32, 0, 0)]),
    intGrid(['....', '....', '1111']),
  ];
  const map = project([level('Hall', 0, 0, layers)], {}, { sheet: { relPath: 'art.png' } });
  const files = { 'house.ldtk': JSON.stringify(map), 'art.png': plain(255, 0, 0) };
  const folder = folderWith(files);
  const app = await open('?scene=classic');
  await app.dropAndWait(files, 'house');
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.menu('Export as a game')]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  await app.page.close();

  const file = join(folder, 'house.html');
  expect(readFileSync(file).equals(readFileSync(exported(folder, 'house.ldtk')))).toBe(true);
  const game = await play(file);
  await game.button('Play').click();
  await expect.poll(() => game.colorAt({ x: 40, y: 8 })).toBe(0xff0000);
  expect(game.requests).toHaveLength(1);
});

test('the card at the end is compact, and in the middle', async () => {
  const goal = {
    kind: 'prop',
    type: 'static',
    sensor: true,
    acts: 'goal',
    shape: { type: 'circle', radius: 30 },
  };
  const bodies = [{ kind: 'player' }, goal].map((body, at) => ({ ...body, id: at + 1, x: 99, y: 99 }));
  const scene = { version: 1, name: 'won', bounds: { x: 0, y: 0, ...viewport }, bodies };
  const file = exported(folderWith({ 'a.json': JSON.stringify(scene) }), 'a.json');
  const { page } = await open(pathToFileURL(file).href, { viewport });
  await page.keyboard.press('Space');
  const card = page.locator('.fb-ending');
  await card.waitFor();
  const { x, y, width, height } = await card.boundingBox();
  expect([x + width / 2, y + height / 2]).toEqual([expect.closeTo(240, 0), expect.closeTo(150, 0)]);
  expect(height).toBeLessThan(190);
});

/** A coin, and then a goal at `goalX`, to the right of the player. */
function corridor(name, goalX) {
  const thing = { kind: 'prop', type: 'static', sensor: true, shape: { type: 'circle', radius: 10 } };
  const bodies = [
    { kind: 'player', x: 40 },
    { ...thing, acts: 'pickup', x: 90 },
    { ...thing, acts: 'goal', x: goalX },
  ].map((body, at) => ({ ...body, id: at + 1, y: 99 }));
  return JSON.stringify({ version: 1, name, bounds: { x: 0, y: 0, width: 9000, height: 300 }, bodies });
}

test('levels follow each other, and each game goes on after a reload, also once its level has changed', async () => {
  const folder = folderWith({ 'a.json': corridor('a', 140), 'b.json': corridor('b', 8000) });
  const write = (out) => {
    const files = ['a.json', 'b.json'].map((name) => join(folder, name));
    const result = flingbox(['export', ...files, '--title', 'Two', '--out', join(folder, out)]);
    expect(result).toMatchObject({ status: 0, stderr: '' });
    return pathToFileURL(join(folder, out)).href;
  };
  const game = await open(write('one.html'), { viewport });
  const { page } = game;
  const standing = () =>
    game.read(() => [window.flingbox.level, window.flingbox.score, window.flingbox.simulation.tick]);
  const goTo = (url) => page.goto(url).then(game.ready);
  await page.keyboard.down('KeyD');
  await game.until(() => window.flingbox.score === 2);
  await page.keyboard.up('KeyD');
  expect(await page.locator('.fb-score').innerText()).toMatch(/Level 2\/2\s+Score 2/);
  // Nothing but the page's closing can save this tick.
  await game.read(() =>
    addEventListener('pagehide', () => (localStorage.hash = window.flingbox.simulation.hash())),
  );
  await page.reload().then(game.ready);
  expect(await game.read(() => window.flingbox.simulation.hash() === localStorage.hash)).toBe(true);
  await page.getByText('Level 2 of 2. Score 2.').waitFor();

  await goTo(write('other.html'));
  expect(await standing()).toEqual([0, 0, 0]);
  writeFiles(folder, { 'b.json': corridor('b', 140) });
  await goTo(write('one.html'));
  await page.getByText('The game has changed').waitFor();
  expect(await standing()).toEqual([1, 1, 0]);

  await game.button('Continue').click();
  await page.keyboard.press('KeyP');
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  await page.keyboard.down('KeyD');
  await game.button('Play again').waitFor();
  await page.keyboard.up('KeyD');
  await game.button('Play again').click();
  expect((await standing()).slice(0, 2)).toEqual([0, 0]);
});

test('it plays in a sandboxed frame, and tells a player who has no WebGL', async () => {
  const folder = folderWith({
    'a.json': corridor('a', 140),
    'host.html': `<script>flingbox = { simulation: 1 }</script><iframe sandbox="allow-scripts" src="new folder/game.html" width="440" height="270"></iframe>`,
  });
  const file = exported(folder, 'a.json');
  const { page } = await open(pathToFileURL(join(folder, 'host.html')).href, { viewport });
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Play' }).click();
  await page.keyboard.down('KeyD');
  await frame.getByText('You won!').waitFor();
  expect(await frame.getByRole('button', { name: 'Full screen' }).count()).toBe(0);

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('alert').getByText('This game needs WebGL').waitFor();
});

test('it carries the whole licence of Flingbox and of each package in it', () => {
  const page = readFileSync(exported(folderWith({ 'a.txt': 'P..' }), 'a.txt'), 'utf8');
  const names = Array.from(page.matchAll(/^== (\S+) \S+ ==$/gm), ([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['flingbox', 'planck', 'pixi.js', 'eventemitter3', 'zod']));
  expect(names).not.toContain('tweakpane');
  const unlicensed = names.filter((name) => {
    const folder = name === 'flingbox' ? '.' : join('node_modules', name);
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return !page.includes(readFileSync(join(folder, licence), 'utf8').trim());
  });
  expect(unlicensed).toEqual([]);
});

test('a map that has a level file is exported with its tuning, and --bare replaces that with the map alone', () => {
  const tuned = { format: 'flingbox-level', version: 1, map: 'a.txt', settings: { gravity: 777 } };
  const folder = folderWith({ 'a.txt': 'P..', 'a.flingbox.json': JSON.stringify(tuned) });
  const out = join(folder, 'a.html');
  const args = ['export', join(folder, 'a.txt'), '--out', out];
  const isTuned = () => readFileSync(out, 'utf8').includes('"gravity": 777');
  expect(flingbox(args)).toMatchObject({ status: 0, stderr: expect.stringContaining('a.flingbox.json') });
  expect(isTuned()).toBe(true);
  expect(flingbox([...args, '--bare'])).toMatchObject({ status: 0, stderr: '' });
  expect(isTuned()).toBe(false);
});

test.each([
  ['a.txt', undefined, 'export needs --out'],
  ['a.txt', 'a.txt', '--out must end in .html'],
  ['a.txt', 'linked.html', '--out would overwrite'],
  ['a.txt', 'folder.html', 'cannot write'],
  ['bad.txt', 'game.html', 'bad.txt, line 1, column 2'],
])('%s to %s is refused, and nothing is written', (file, out, message) => {
  const folder = folderWith({ 'a.txt': 'P..', 'bad.txt': 'P?', 'folder.html/kept': '' });
  linkSync(join(folder, 'a.txt'), join(folder, 'linked.html'));
  const result = flingbox(['export', join(folder, file), ...(out ? ['--out', join(folder, out)] : [])]);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect([readFileSync(join(folder, 'a.txt'), 'utf8'), existsSync(join(folder, 'game.html'))]).toEqual([
    'P..',
    false,
  ]);
});
