import { expect, test } from 'vitest';
import { useApp } from '../support/app.js';
import { drawnFromSide } from '../support/routes.js';

const open = useApp();

/** The goal is on a ledge, and the crate is the only way up to it. */
const LEDGE = drawnFromSide(
  ['....X', '....#', '....#', '....#', 'P..C#', '#####'],
  { C: { type: 'static', shape: { type: 'box', width: 64, height: 64 } } },
  { name: 'Ledge' },
);

test('a worker checks the level, follows an edit, and its route plays', async () => {
  const app = await open('?scene=classic', { viewport: { width: 700, height: 640 }, deviceScaleFactor: 1 });
  const { page } = app;
  const card = page.getByRole('region', { name: 'Level check' });
  /** How much of the overlay is painted at a point of the world, from 0 to 255. */
  const coverAt = (point) =>
    app.read((world) => {
      const { x, y } = window.flingbox.camera.worldToScreen(world);
      return document.querySelector('.fb-overlay').getContext('2d').getImageData(x, y, 1, 1).data[3];
    }, point);
  await app.dropAndWait({ 'ledge.json': JSON.stringify(LEDGE) }, 'Ledge');
  await page.keyboard.press('3');
  await page.getByRole('toolbar', { name: 'Editing' }).waitFor();
  await Promise.all([page.waitForEvent('worker'), app.button('Check this level').click()]);
  await card.getByText('This level can be won').waitFor();

  await page.mouse.click(...(await app.at({ x: 224, y: 300 })));
  await page.keyboard.press('Delete');
  await card.getByText('Found no way to win').waitFor();
  expect(await card.innerText()).toContain('Not reached: 1 goal.');
  expect(await coverAt({ x: 100, y: 298 })).toBeGreaterThan(0);
  expect(await coverAt({ x: 288, y: 200 })).toBe(0);

  // The feet are 210 px up after sqrt(2 * 210 / 1800) s at 240 px/s.
  const apex = { x: 32 + 116, y: 320 - 210 };
  expect(await coverAt(apex)).toBeLessThan(255);
  await app.button('Show the jump arc').click();
  await expect.poll(() => coverAt(apex)).toBe(255);

  await app.button('Undo').click();
  await app.button('Play the route').click();
  await app.until(() => window.flingbox.simulation.outcome === 'won');
  await app.button('Close the check').click();
  await expect.poll(() => page.workers().length).toBe(0);
});
