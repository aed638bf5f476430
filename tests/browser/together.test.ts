import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../src/index.js';
import { useApp } from '../support/app.js';
import { serve } from '../support/command.js';
import { crate, sceneWith } from '../support/play.js';

const open = useApp();
const SMALL = { viewport: { width: 760, height: 420 } };
const PEN = sceneWith([{ kind: 'player', x: 100, y: 150 }, crate(300, 60)], {
  name: 'Pen',
  bounds: { x: 0, y: 0, width: 500, height: 300 },
});

const peopleIn = (app) => app.page.locator('.fb-roster bdi').allTextContents();

test('a guest joins by the link, plays, reloads, follows the opener and leaves', async () => {
  const ann = await open(`${await serve([])}?scene=classic`, SMALL);
  await ann.dropAndWait({ 'pen.json': JSON.stringify(PEN) }, 'Pen');
  await ann.button('Play together').click();
  await ann.page.getByText('Only this computer can open this link').waitFor();
  const link = await ann.page.getByLabel('Link', { exact: true }).inputValue();
  await ann.page.getByLabel('Your name').fill('<b>Ann</b>');
  await ann.button('Close').click();

  const ben = await open(link, SMALL);
  expect((await ben.scene()).name).toBe('Pen');
  await expect.poll(() => peopleIn(ben)).toEqual(['<b>Ann</b>', 'Player 2 (you)']);
  await ben.page.keyboard.down('s');
  await ann.until(() => flingbox.simulation.find('player').some(({ slot, y }) => slot === 1 && y > 260));
  await ben.page.keyboard.up('s');
  expect((await ann.player()).y).toBeLessThan(200);
  await ben.page.keyboard.press('e');
  await ben.page.getByText('Only <b>Ann</b>, who opened the room').waitFor();

  for (const app of [ben, ann]) {
    await app.page.reload();
    await app.ready();
  }
  await expect.poll(() => peopleIn(ben)).toEqual(['<b>Ann</b>', 'Player 2 (you)']);
  await expect.poll(() => peopleIn(ann)).toEqual(['<b>Ann</b> (you)', 'Player 2']);
  const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.menu('Save the recording')]);
  const { simulation, difference } = replay(JSON.parse(readFileSync(await download.path(), 'utf8')));
  expect(difference).toBeUndefined();
  expect(simulation.find('player').find(({ slot }) => slot === 1).y).toBeGreaterThan(260);

  await ann.dropAndWait({ 'next.json': JSON.stringify({ ...PEN, name: 'Next' }) }, 'Next');
  await ben.until(() => flingbox.scene.name === 'Next');
  await ben.button('Leave').click();
  await expect.poll(() => ben.page.url()).toMatch(/\?scene=arena$/);
  await ben.page.getByRole('slider', { name: 'Timeline' }).waitFor();
  await expect.poll(() => peopleIn(ann)).toEqual(['<b>Ann</b> (you)']);
});
