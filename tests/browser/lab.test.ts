import { expect, test } from 'vitest';
import { fingersOn, pixelsOf, SHARP, useApp } from '../support/app.js';
import { apart, ball, sceneWith } from '../support/play.js';

const open = useApp();

async function openLab(address) {
  const app = await open(address, { viewport: { width: 1100, height: 700 } });
  await app.button('Camera lab').click();
  await app.page.getByLabel('Preset').waitFor();
  await app.frames(2);
  return app;
}

test('settings are live, belong to the scene, and come out as code', async () => {
  const app = await openLab('?scene=arena');
  await app.page.getByLabel('Preset').selectOption('Top-down shooter');
  await app.page.getByLabel('Half-life x (s)').fill('0.25');
  // Typing in a field must move nothing and run no shortcut.
  await app.page.keyboard.type('dc');
  await app.page.keyboard.press('Backspace');
  await app.page.keyboard.press('Backspace');
  await app.page.keyboard.press('Enter');
  await app.ticks(3);
  expect((await app.scene()).camera).toMatchObject({
    mode: 'centered',
    aimAhead: 0.3,
    halfLife: { x: 0.25, y: 0.07 },
  });
  expect((await app.player()).x).toBeCloseTo(2080, 6);
  await app.button('Copy as code').click();
  expect(await app.page.getByRole('textbox', { name: 'This camera as code' }).inputValue()).toContain(
    'halfLife: { x: 0.25, y: 0.07 }',
  );
});

test('an edge of the inner boundary can be dragged, and the minimap looks where it is clicked', async () => {
  const app = await openLab('?scene=yard');
  const stage = await app.stage();
  await app.drag([stage.x + 100, stage.y + 250], [stage.x + 160, stage.y + 250], { steps: 2 });
  expect((await app.scene()).camera.margin).toEqual({ left: 160 });
  await app.page.getByRole('img', { name: 'Minimap' }).click();
  expect(apart((await app.camera()).center, { x: 2560, y: 1088 })).toBeLessThan(30);
  await app.page.locator('.fb-stage').press('v');
  await app.until(() => window.flingbox.camera.center.x < 500);
});

test('a handle in Compare changes its own margin alone, and Compare outlives a reload', async () => {
  const app = await openLab('?scene=yard');
  await app.button('Compare').first().click();
  await app.frames(2);
  const [stage, { boundary }] = [await app.stage(), await app.camera()];
  // The end of the handle, well off the line.
  const y = stage.y + boundary.y + boundary.height / 2;
  await app.drag([stage.x + boundary.x - 18, y], [stage.x + 50, y], { steps: 2 });
  expect((await app.scene()).camera.margin).toEqual({ left: 50 });
  expect((await app.camera()).boundary).toEqual({
    ...boundary,
    x: 50,
    width: boundary.width + boundary.x - 50,
  });
  await app.page.reload();
  await app.ready();
  await expect.poll(() => app.button('Compare').first().getAttribute('aria-pressed')).toBe('true');
});

test('with "This room" chosen, a handle changes that room alone, and its press fires no shot', async () => {
  const app = await openLab('?scene=classic');
  const rooms = [0, 2000].map((x) => ({ x, y: 0, width: 2000, height: 2000 }));
  const scene = sceneWith([{ kind: 'player', x: 1000, y: 1000 }], {
    name: 'Own',
    camera: { margin: 150, rooms },
  });
  await app.dropAndWait({ 'own.json': JSON.stringify(scene) }, 'Own');
  await app.page.getByLabel('Settings for').selectOption('This room');
  const stage = await app.stage();
  const y = stage.y + stage.height / 2;
  await app.page.mouse.move(stage.x + 150 - 18, y);
  await app.page.mouse.down();
  await app.ticks(3);
  expect(await app.entities('bullet')).toEqual([]);
  await app.page.mouse.move(stage.x + 60, y);
  await app.page.mouse.up();
  const { camera } = await app.scene();
  expect([camera.margin, ...camera.rooms.map(({ settings }) => settings?.margin)]).toEqual([
    150,
    { top: 150, right: 150, bottom: 150, left: 60 },
    undefined,
  ]);
});

test('compare shows one world through both modes, and either half can grab', async () => {
  const app = await open('?scene=classic', SHARP);
  const scene = sceneWith([{ kind: 'player', x: 2000, y: 2000 }, ball(2090, 2100, { color: '#ff0000' })], {
    name: 'Own',
  });
  await app.dropAndWait({ 'own.json': JSON.stringify(scene) }, 'Own');
  await app.page.keyboard.press('k');
  await app.page.keyboard.down('d');
  await app.ticks(8);
  await app.page.keyboard.up('d');
  await app.ticks(40);
  const [stage, player] = [await app.stage(), await app.player()];
  const inCentered = [stage.x + stage.width * 0.75 + 2090 - player.x, stage.y + stage.height / 2 + 100];
  for (const [x, y] of [await app.at({ x: 2090, y: 2100 }), inCentered]) {
    expect((await pixelsOf(app, { x, y, width: 1, height: 1 }))[0] & 0x80ffff).toBe(0x800000);
  }
  await app.page.mouse.move(...inCentered);
  await app.page.mouse.down();
  await app.page.mouse.move(inCentered[0], inCentered[1] + 60);
  await expect.poll(async () => (await app.entities('prop'))[0].y).toBeCloseTo(2160, -1);
});

test('the middle button pans, two fingers pinch, and following resumes after a pause', async () => {
  const app = await open('?scene=rooms', { hasTouch: true });
  const before = await app.camera();
  await app.page.mouse.move(500, 300);
  await app.page.mouse.down({ button: 'middle' });
  await app.page.mouse.move(380, 300);
  await app.frames(2);
  expect((await app.camera()).center.x).toBeCloseTo(before.center.x + 120, 3);
  await app.page.mouse.up({ button: 'middle' });
  await expect.poll(async () => (await app.camera()).center.x).toBeCloseTo(before.center.x, 0);
  const touch = await fingersOn(app.page);
  await touch('touchStart', [400, 480], [500, 480]);
  await touch('touchMove', [375, 480], [525, 480]);
  await expect.poll(async () => (await app.camera()).zoom).toBeCloseTo(1.5, 3);
});

test.each([false, true])('no line shows between tiles at zoom 1.3; pixelSnap: %s', async (pixelSnap) => {
  const app = await open('?scene=classic', SHARP);
  // Solid earth against the sky: a gap of any width would let blue through.
  const tiles = { size: 50, rows: Array.from({ length: 80 }, () => '80#') };
  const scene = sceneWith([{ ...ball(1024.37, 1024.61, { color: '#802000' }), type: 'static' }], {
    name: 'Earth',
    gravity: 900,
    tiles,
    follow: [1],
    camera: { zoom: 1.3, pixelSnap },
  });
  await app.dropAndWait({ 'earth.json': JSON.stringify(scene) }, 'Earth');
  await app.page.keyboard.press('b');
  await app.frames(5);
  const [x, y] = await app.at({ x: 1024, y: 1024 });
  const pixels = await pixelsOf(app, { x: x - 150, y: y + 35, width: 300, height: 130 });
  pixels.push(...(await pixelsOf(app, { x: x + 35, y: y - 100, width: 200, height: 200 })));
  // Earth and its pebbles have 0x40 to 0x5f of blue.
  expect(pixels.filter((color) => (color & 0xff) > 0x61 || (color & 0xff) < 0x3e)).toEqual([]);
});

test('F follows a fixed body, and Shift counts as it is when F is pressed under a still mouse', async () => {
  const app = await open('?scene=classic');
  const posts = [2000, 2080].map((x) => ball(x, 2000, { type: 'static' }));
  await app.dropAndWait({ 'posts.json': JSON.stringify(sceneWith(posts, { name: 'Posts' })) }, 'Posts');
  const pick = async (post, keys) => {
    await app.ticks(45);
    await app.page.mouse.move(...(await app.at(post)));
    await app.page.keyboard.press(keys);
    return (await app.scene()).follow;
  };
  expect(await pick(posts[0], 'f')).toEqual([1]);
  expect(await pick(posts[1], 'Shift+F')).toEqual([1, 2]);
  await app.page.keyboard.press('f');
  expect((await app.scene()).follow).toEqual([2]);
});
