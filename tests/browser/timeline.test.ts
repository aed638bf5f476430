import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../dist/lib/index.js';
import { useApp } from '../support/app.js';
import { flingbox, folderWith } from '../support/command.js';
import { recordedAnew } from '../support/recordings.js';

const open = useApp();
const SAMPLE = recordedAnew(JSON.parse(readFileSync('tests/fixtures/formats/recording-v1.json', 'utf8')));
const cursorOf = async (app) => Number(await app.page.getByLabel('Timeline').inputValue());

test('a run is scrubbed, resumed and saved, and the branch replays in Node', async () => {
  const app = await open('?scene=classic');
  await app.page.keyboard.down('d');
  await app.ticks(100);
  await app.page.keyboard.up('d');
  await app.page.getByLabel('Timeline').click({ position: { x: 24, y: 15 } });
  await app.frames(2);
  const cursor = await cursorOf(app);
  expect(cursor).toBeLessThan(60);
  for (const key of [',', ',', '.']) await app.page.keyboard.press(key);
  await expect.poll(() => cursorOf(app)).toBe(cursor - 1);
  await app.button('Resume from here').click();
  await app.until(() => window.flingbox.simulation.entities()[0].x < 420);
  await app.ticks(30);
  await app.page.keyboard.press('p');
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.menu('Save the recording')]);
  const { simulation, difference } = replay(JSON.parse(readFileSync(await file.path(), 'utf8')));
  expect([difference, simulation.entities()]).toEqual([undefined, await app.entities()]);
});

test('a run outlasts a visit to the editor, is saved whole, and is still at hand after a reset and a reload', async () => {
  const app = await open('?scene=classic', { viewport: { width: 540, height: 400 } });
  const { keyboard } = app.page;
  const savedTicks = async (item) => {
    const [file] = await Promise.all([app.page.waitForEvent('download'), app.menu(item)]);
    return JSON.parse(readFileSync(await file.path(), 'utf8')).ticks;
  };
  await keyboard.down('d');
  await app.ticks(20);
  await keyboard.up('d');
  await keyboard.press('p');
  const length = await app.tick();
  for (const key of ',,e') await keyboard.press(key);
  await app.page.locator('.fb-editing').waitFor();
  await keyboard.press('e');
  await app.page.getByText(`Tick ${length - 2}`).waitFor();
  expect(await savedTicks('Save the recording')).toBe(length);
  await keyboard.press('r');
  expect(await savedTicks('Save the previous run')).toBe(length);
  await app.page.reload();
  await app.ready();
  expect(await savedTicks('Save the previous run')).toBe(length);
});

test('a recording plays from a file, after a reload and from its link, while the camera stays live', async () => {
  const { hashes, ticks } = SAMPLE;
  const playsToTheEnd = async (app) => {
    await app.page.getByLabel('Speed', { exact: true }).selectOption('4');
    await app.until((last) => window.flingbox.simulation.tick === last, ticks);
    expect(await app.read(() => window.flingbox.simulation.hash())).toBe(hashes.at(-1)[1]);
  };
  const app = await open('?scene=classic');
  await app.dropAndWait({ 'run.json': JSON.stringify(SAMPLE) }, 'sample');
  await app.page.keyboard.press('c');
  await app.page.reload();
  await app.ready();
  await playsToTheEnd(app);
  await app.menu('Share the recording');
  const other = await open(await app.page.getByRole('dialog').getByRole('textbox').inputValue());
  await app.page.close();
  expect((await other.scene()).camera.mode).toBe('centered');
  await playsToTheEnd(other);
});

test('the window’s size and the zoom change nothing, even in mid-play', async () => {
  const app = await open('?scene=arena', { viewport: { width: 360, height: 500 } });
  await app.page.keyboard.down('d');
  await app.ticks(40);
  await app.page.setViewportSize({ width: 1100, height: 400 });
  await app.page.mouse.move(700, 200);
  await app.page.mouse.wheel(0, 600);
  await app.page.mouse.down();
  await app.ticks(40);
  await app.page.mouse.up();
  await app.page.keyboard.press('p');
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.menu('Save the recording')]);
  // Node has no window at all.
  const { simulation } = replay(JSON.parse(readFileSync(await file.path(), 'utf8')));
  expect(simulation.hash()).toBe(await app.read(() => window.flingbox.simulation.hash()));
});

test('replay exits with 0, 1 or 2', () => {
  const text = JSON.stringify(SAMPLE, null, 1);
  const folder = folderWith({
    'run.json': text,
    'changed.json': text.replace('"floorFriction": 1.6', '"floorFriction": 1'),
    'cut.json': text.slice(0, -40),
  });
  expect(flingbox(['replay', `${folder}/run.json`]).status).toBe(0);
  const { status, stdout } = flingbox(['replay', `${folder}/changed.json`, '--json']);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { matches: false, difference: { tick: 0 } }]);
  expect(flingbox(['replay', `${folder}/cut.json`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut off'),
  });
});
