import { expect, test } from 'vitest';
import { useApp } from '../support/app.js';
import { flingbox as command, serve } from '../support/command.js';

const open = useApp();
const SMALL = { viewport: { width: 760, height: 420 } };
const PEN = {
  version: 1,
  bodies: [{ id: 1, kind: 'player', x: 100, y: 150 }],
  name: 'Pen',
  bounds: { x: 0, y: 0, width: 500, height: 300 },
};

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
  const refusal = await ben.read(() => {
    document.querySelector('button[aria-label=Edit]').dispatchEvent(new MouseEvent('click'));
    return document.querySelector('.fb-notices').textContent;
  });
  expect(refusal).toContain('Only <b>Ann</b>, who opened the room');

  for (const app of [ben, ann]) {
    await app.page.reload();
    await app.ready();
  }
  await expect.poll(() => peopleIn(ben)).toEqual(['<b>Ann</b>', 'Player 2 (you)']);
  await expect.poll(() => peopleIn(ann)).toEqual(['<b>Ann</b> (you)', 'Player 2']);
  const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.menu('Save the recording')]);
  expect(command(['replay', await download.path()]).status).toBe(0);
  expect((await ann.entities('player')).find(({ slot }) => slot === 1).y).toBeGreaterThan(260);

  await ann.dropAndWait({ 'next.json': JSON.stringify({ ...PEN, name: 'Next' }) }, 'Next');
  await ben.until(() => flingbox.scene.name === 'Next');
  await ben.button('Leave').click();
  await expect.poll(() => ben.page.url()).toMatch(/\?scene=arena$/);
  await ben.page.getByRole('slider', { name: 'Timeline' }).waitFor();
  await expect.poll(() => peopleIn(ann)).toEqual(['<b>Ann</b> (you)']);
});
