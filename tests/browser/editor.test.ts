import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingersOn, useApp } from '../support/app.js';

const open = useApp();
const ROOMY = { viewport: { width: 1100, height: 700 } };

async function newSideScene(options = ROOMY) {
  const app = await open('?scene=classic', options);
  await app.menu('New scene, from the side');
  await app.button('Undo').waitFor();
  await app.frames(3);
  return app;
}

async function draw(app, tool, from, to = from) {
  await app.button(tool).click();
  await app.drag(await app.at({ x: from[0], y: from[1] }), await app.at({ x: to[0], y: to[1] }), {
    steps: 2,
  });
}

test('a car is built, driven, undone and redone, reloaded, and opened from its link in a fresh profile', async () => {
  const app = await newSideScene();
  await draw(app, 'Box', [350, 820], [530, 860]);
  for (const x of [380, 500]) await draw(app, 'Circle', [x, 865], [x + 28, 865]);
  await app.button('Joint').click();
  for (const x of [380, 500]) await draw(app, 'Wheel', [x, 875]);
  const built = await app.scene();
  expect(built.joints).toMatchObject([
    { type: 'wheel', a: 1, b: 2 },
    { type: 'wheel', a: 1, b: 3 },
  ]);

  await app.button('Play').click();
  await app.page.keyboard.down('d');
  await app.until(
    () => window.flingbox.simulation.entities()[0].x > 1000 && window.flingbox.camera.center.x > 700,
  );
  await app.page.keyboard.up('d');

  await app.button('Edit').click();
  for (let step = 0; step < 3; step++) await app.page.keyboard.press('Control+z');
  expect(await app.scene()).toMatchObject({ bodies: [{ id: 1 }, { id: 2 }], joints: [] });
  for (let step = 0; step < 3; step++) await app.button('Redo').click();
  expect(await app.scene()).toEqual(built);

  await app.page.reload();
  await app.ready();
  expect(await app.scene()).toEqual(built);
  await app.menu('Share a link');
  const link = await app.page.getByRole('dialog').getByRole('textbox').inputValue();
  expect(await (await open(link)).scene()).toEqual(built);
});

test('the inspector edits the selection, Escape takes back a drag, and P keeps it', async () => {
  const app = await newSideScene();
  await draw(app, 'Box', [350, 700], [530, 760]);
  await app.page.getByLabel('Bounce', { exact: true }).fill('0.8');
  await app.page.keyboard.press('Enter');
  await app.button('Select').click();
  await app.page.mouse.move(...(await app.at({ x: 400, y: 730 })));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await app.at({ x: 600, y: 730 })));
  expect((await app.scene()).bodies[0].x).toBeCloseTo(640, -1);
  await app.page.keyboard.press('Escape');
  await app.page.mouse.up();
  expect((await app.scene()).bodies).toMatchObject([{ x: expect.closeTo(440, -1), bounce: 0.8 }]);
  await app.page.mouse.move(...(await app.at({ x: 400, y: 730 })));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await app.at({ x: 600, y: 730 })));
  await app.page.keyboard.press('p');
  await app.page.mouse.up();
  expect((await app.scene()).bodies).toMatchObject([{ x: expect.closeTo(640, -1), bounce: 0.8 }]);
});

test('a typed value is kept exactly or refused with a reason, in the inspector and the camera lab', async () => {
  const app = await newSideScene();
  const field = (label) => app.page.getByRole('textbox', { name: label, exact: true });
  const type = async (label, text, key = 'Enter') => {
    await field(label).fill(text);
    await app.page.keyboard.press(key);
  };
  const refusal = () => app.page.locator('.fb-refusal:visible').textContent();
  await type('Gravity (px/s²)', '900000');
  await app.page.getByText('too strong for things to rest').waitFor();
  await draw(app, 'Box', [350, 700], [530, 760]);
  await type('Density (kg/m²)', '50');
  await type('Angle (°)', '22.5');
  await type('Friction', '0.9', 'Escape');
  await type('Density (kg/m²)', '5000');
  expect(await refusal()).toBe('Not changed: density must be at most 1000, not 5000.');
  expect([await field('Density (kg/m²)').inputValue(), await field('Angle (°)').inputValue()]).toEqual([
    '50',
    '22.5',
  ]);
  const saving = app.page.waitForEvent('download');
  await type('Bounce', '0.125', 'Control+s');
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8')).bodies).toEqual([
    expect.objectContaining({ density: 50, angle: Math.PI / 8, bounce: 0.125 }),
  ]);
  expect((await app.scene()).bodies[0].friction).toBe(0.5);

  await app.button('Camera').click();
  for (const [section, label, text, reason] of [
    ['Zoom', 'Least', '1000000', 'to 1000, not 1000000'],
    ['Shake and pixels', 'Seed', '1e999', 'too large'],
  ]) {
    await app.button(section).click();
    await type(label, text);
    expect(await refusal()).toContain(reason);
  }
});

test('a shape dropped into a running world stays out of the scene until the moment is kept', async () => {
  const app = await open('?scene=classic');
  await draw(app, 'Circle', [500, 130]);
  await app.until(() => window.flingbox.simulation.entities().length === 3);
  expect((await app.scene()).bodies).toHaveLength(2);
  await app.page.keyboard.press('Control+z');
  expect(await app.entities()).toHaveLength(2);
  await app.page.keyboard.press('Control+Shift+z');
  await app.menu('Keep this moment');
  await expect.poll(async () => (await app.scene()).bodies.length).toBe(3);
});

test('the slingshot launches a body, and the camera follows it', async () => {
  const app = await open('?scene=yard');
  await draw(app, 'Slingshot', [260, 1890], [60, 2000]);
  await app.until(() => window.flingbox.camera.center.x > 700);
});

test('a finger draws on a phone', async () => {
  const app = await newSideScene({ viewport: { width: 390, height: 700 }, hasTouch: true });
  const touch = await fingersOn(app.page);
  await touch('touchStart', [100, 300]);
  await touch('touchMove', [220, 360]);
  await touch('touchEnd');
  await expect
    .poll(async () => (await app.scene()).bodies)
    .toMatchObject([{ shape: { width: 200, height: 100 } }]);
});

test('a corner that is placed in the same frame as its tool is chosen is kept', async () => {
  const app = await open('?scene=classic');
  await app.button('Edit').click();
  await app.page.getByText('Select something').waitFor();
  const [{ x, y }, before] = [await app.stage(), (await app.scene()).bodies.length];
  await app.read(
    async ([clientX, clientY]) => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '6', bubbles: true }));
      for (let turn = 0; turn < 5; turn++) await Promise.resolve();
      for (const type of ['pointerdown', 'pointerup'])
        document.querySelector('.fb-overlay').dispatchEvent(new PointerEvent(type, { clientX, clientY }));
    },
    [x + 100, y + 200],
  );
  await app.frames(2);
  await app.page.mouse.click(x + 200, y + 200);
  await app.page.mouse.click(x + 150, y + 280);
  await app.page.keyboard.press('Enter');
  expect((await app.scene()).bodies).toHaveLength(before + 1);
});

test('a mixed selection says so, and a scene that was left stays in the menu', async () => {
  const app = await newSideScene();
  const { page } = app;
  for (const x of [350, 600]) await draw(app, 'Box', [x, 760], [x + 80, 840]);
  const friction = page.getByRole('textbox', { name: 'Friction', exact: true });
  await friction.fill('0.9');
  await friction.press('Enter');
  await page.getByRole('combobox', { name: 'Type' }).selectOption({ label: 'Static' });
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+a');
  await expect.poll(() => friction.getAttribute('placeholder')).toBe('Mixed');
  // The first box has these already.
  await page.getByRole('combobox', { name: 'Type' }).selectOption({ label: 'Dynamic' });
  await friction.fill('0.5');
  await friction.press('Enter');
  const built = await app.scene();
  expect(built.bodies).toMatchObject([0, 1].map(() => ({ friction: 0.5, type: 'dynamic' })));

  const menu = page.getByRole('combobox', { name: 'Scene' });
  await menu.selectOption('yard');
  await expect.poll(async () => (await app.scene()).name).not.toBe(built.name);
  await menu.selectOption('left');
  await expect.poll(() => app.scene()).toEqual(built);

  await app.button('Play').click();
  await app.button('Pause').click();
  await app.button('Reset').click();
  await app.ticks(5);
});
