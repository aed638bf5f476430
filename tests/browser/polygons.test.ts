import { expect, test } from 'vitest';
import { PRESETS } from '../../src/app/polygon-lab/presets.js';
import { fitView, toCanvas } from '../../src/app/polygon-lab/view.js';
import { fingersOn, pixelsOf, SHARP, useApp } from '../support/app.js';

const open = useApp();
const [RED, BLUE] = [0xff6b5e, 0x5b9dff];

test('the polygon lab judges what pointers do, drops it into a world, and keeps both through a reload', async () => {
  const app = await open('?scene=polygons', {
    viewport: { width: 390, height: 640 },
    hasTouch: true,
    ...SHARP,
  });
  const { page } = app;
  const card = (name) => expect.poll(() => page.getByRole('group', { name }).textContent());
  await card('Exact test').toContain('Overlap');
  const canvas = await page.locator('.fb-polygons canvas').boundingBox();
  const at = (x, y): [number, number] => {
    const point = toCanvas(fitView(canvas, PRESETS[0].pair), { x, y });
    return [canvas.x + point.x, canvas.y + point.y];
  };
  const colorAt = async ([x, y]) => (await pixelsOf(app, { x, y, width: 1, height: 1 }))[0];
  expect(await colorAt(at(100, 50))).toBe(RED);

  await page.mouse.move(...at(260, 60));
  await page.mouse.down();
  await card('Exact test').toContain('Apart');
  expect(await colorAt(at(260, 60))).toBe(BLUE);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await card('Exact test').toContain('Overlap');

  await app.button('Corners').click();
  const touch = await fingersOn(page);
  await touch('touchStart', at(100, 100));
  await touch('touchMove', at(200, 300));
  await touch('touchEnd');
  await card('Exact test').toContain('A crosses itself at ');
  expect(await app.button('Drop into a world').isDisabled()).toBe(true);

  await page.getByLabel('Preset').selectOption('Crossing bars');
  await card('Corner shortcut').toContain('Wrong');
  await app.button('Undo').click();
  await card('Exact test').toContain('A crosses itself at ');
  await app.button('Redo').click();
  await app.button('Drop into a world').click();
  await page.locator('.fb-polygons').waitFor({ state: 'detached' });
  await app.button('Back to the lab').click();
  await card('Corner shortcut').toContain('Wrong');
  expect(await app.button('Back to the lab').count()).toBe(0);

  await app.button('Drop into a world').click();
  await page.locator('.fb-polygons').waitFor({ state: 'detached' });
  await page.reload();
  await app.ready();
  expect(await app.entities('prop')).toHaveLength(2);
  await page.getByLabel('Scene', { exact: true }).selectOption('polygons');
  await card('Corner shortcut').toContain('Wrong');
});

test('two tabs each keep their outlines, and a later one is offered both', async () => {
  const openLab = async (context = undefined) => {
    const app = await open('?scene=polygons', { context, viewport: { width: 700, height: 480 } });
    await app.page.locator('.fb-polygons canvas').waitFor();
    return app;
  };
  const detail = ({ page }) => page.getByRole('group', { name: 'Exact test' }).innerText();
  const nudge = async (app, key) => {
    await app.page.locator('.fb-polygons canvas').press(key);
    await app.frames(2);
    return detail(app);
  };
  const first = await openLab();
  await first.page.getByLabel('Preset').selectOption({ index: 2 });
  const details = [await nudge(first, 'Shift+ArrowLeft')];
  const second = await openLab(first.page.context());
  await second.page.getByLabel('Preset').selectOption({ index: 3 });
  details.push(await nudge(second, 'Shift+ArrowUp'));
  expect(details[0]).not.toBe(details[1]);
  await first.page.reload();
  await expect.poll(() => detail(first)).toBe(details[0]);

  const context = first.page.context();
  await Promise.all([first.page.close(), second.page.close()]);
  const third = await openLab(context);
  await expect.poll(() => detail(third)).toBe(details[1]);
  for (const wanted of details) {
    const saved = third.page.locator('optgroup[label="Saved pairs"] option');
    await expect.poll(() => saved.count()).toBe(1);
    await third.page.getByLabel('Preset').selectOption(await saved.getAttribute('value'));
    await expect.poll(() => detail(third)).toBe(wanted);
    await third.frames(3);
  }
});
