import { expect, test } from 'vitest';
import { fingersOn, flick, pixelsOf, SHARP, useApp } from '../support/app.js';
import { launchChromium, serveFolder } from '../support/browser.js';
import { apart, ball, sceneWith } from '../support/play.js';

const open = useApp();

async function openScene(bodies, settings = {}, options = {}) {
  const app = await open('?scene=classic', options);
  await app.dropAndWait(
    { 'own.json': JSON.stringify(sceneWith(bodies, { name: 'Own', ...settings })) },
    'Own',
  );
  return app;
}

test('the arena opens first, and the menu and the address choose scenes', async () => {
  const app = await open();
  expect((await app.scene()).name).toBe('Arena');
  await app.page.getByLabel('Scene', { exact: true }).selectOption('yard');
  await expect.poll(() => app.page.url()).toMatch(/\?scene=yard$/);
  await app.page.keyboard.press('?');
  expect(await app.page.getByRole('dialog').innerText()).toContain('Slow motion');
  const lost = await open('?scene=moon');
  expect(await lost.page.getByRole('alert').innerText()).toContain('no built-in scene "moon"');
});

test('flinging the ball scrolls the view', async () => {
  const app = await open('?scene=yard');
  const before = await app.camera();
  const start = await app.at((await app.entities())[0]);
  await app.page.mouse.move(...start);
  await expect.poll(() => app.read(() => document.querySelector('.fb-overlay').style.cursor)).toBe('grab');
  await flick(app.page, start, [1700, -1000]);
  await app.until((x) => window.flingbox.camera.center.x > x + 300, before.center.x);
});

test('a fling leaves at the speed of the pointer, in the world', async () => {
  const app = await openScene([ball(500, 500)], { floorFriction: 0, follow: [1], camera: { zoom: 2 } });
  await flick(app.page, await app.at({ x: 500, y: 500 }), [1000, 0]);
  await app.ticks(3);
  expect((await app.entities())[0].vx).toBeCloseTo(500, -1);
});

test('C and the button toggle the mode, with no jump in the picture', async () => {
  const app = await open('?scene=arena');
  await app.page.keyboard.down('d');
  await app.ticks(30);
  await app.page.keyboard.up('d');
  await app.page.keyboard.press('p');
  await app.frames(2);
  const [player, before] = [await app.player(), await app.camera()];
  expect(player.x - before.center.x).toBeGreaterThan(50);
  const atToggle = app.read(
    () => new Promise((resolve) => addEventListener('keydown', () => resolve(window.flingbox.camera.center))),
  );
  await app.frames(1);
  await app.page.keyboard.press('c');
  expect(await atToggle).toEqual(before.center);
  await expect.poll(async () => apart((await app.camera()).center, player)).toBeLessThan(4.1);
  await app.button('Camera: centered').click();
  expect((await app.scene()).camera.mode).toBe('inner-boundary');
});

test('the aim follows the world under a still mouse, after scrolling and zooming', async () => {
  const app = await openScene([{ kind: 'player', x: 500, y: 2000 }], { camera: { mode: 'centered' } }, SHARP);
  await app.page.mouse.move(...(await app.at({ x: 600, y: 1900 })));
  await app.page.mouse.wheel(0, -250);
  await app.page.keyboard.down('d');
  await app.ticks(90);
  await app.page.keyboard.up('d');
  await app.ticks(30);
  expect([(await app.camera()).zoom, (await app.scene()).camera.zoom]).toEqual([
    expect.closeTo(1.414, 3),
    undefined,
  ]);
  await app.page.mouse.down();
  await app.until(() => window.flingbox.simulation.entities().length > 1);
  const [bullet] = await app.entities('bullet');
  expect(Math.atan2(bullet.vy, bullet.vx)).toBeCloseTo(-Math.PI / 4, 1);
});

test('a tap on Space jumps a tree, which the debug overlay shows as a sensor', async () => {
  const app = await open('?scene=classic');
  await app.dropAndWait({ 'grove.txt': 'PT....' }, 'grove');
  await app.page.keyboard.press('x');
  await app.page.keyboard.down('ArrowRight');
  await app.ticks(20);
  expect((await app.player()).x).toBeCloseTo(42, 0);
  const amber = () =>
    app.read(() => {
      const canvas = document.querySelector('.fb-overlay');
      return new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      ).includes(0xff4ac2ff);
    });
  expect(await amber()).toBe(false);
  for (const key of ['p', 'Space', '.']) await app.page.keyboard.press(key);
  await expect.poll(amber).toBe(true);
  await app.page.keyboard.press('p');
  await app.ticks(55);
  expect((await app.player()).x).toBeGreaterThan(128 + 22);
});

test('losing focus lets go of keys and bodies', async () => {
  const app = await openScene([{ kind: 'player', x: 500, y: 500 }, ball(500, 400)]);
  await app.page.mouse.move(...(await app.at({ x: 500, y: 400 })));
  await app.page.mouse.down();
  await app.page.keyboard.down('a');
  await app.until(() => window.flingbox.simulation.entities()[0].vx < 0);
  await app.read(() => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.contentWindow.focus();
  });
  await app.page.mouse.move(700, 300);
  await app.ticks(10);
  expect(await app.entities()).toMatchObject([{ vx: 0 }, { x: expect.closeTo(500, -1), vx: 0 }]);
});

test('picking is right at pixel ratio 1.5, and a drag goes on outside the canvas', async () => {
  const app = await openScene(
    [{ kind: 'player', x: 2000, y: 2000 }, ball(2150, 2100), { kind: 'enemy', x: 1800, y: 2000 }],
    { enemy: { speed: 0 } },
    { deviceScaleFactor: 1.5 },
  );
  expect(await app.read(() => document.querySelector('.fb-picture').width)).toBe(
    Math.round((await app.stage()).width * 1.5),
  );
  for (const [kind, button] of [
    ['prop', 'left'],
    ['enemy', 'right'],
  ]) {
    const [body] = await app.entities(kind);
    await app.page.mouse.move(...(await app.at(body)));
    await app.page.mouse.down({ button });
    const goal = { x: body.x, y: (await app.camera()).view.y - 20 };
    await app.page.mouse.move(...(await app.at(goal)), { steps: 3 });
    await expect.poll(async () => apart((await app.entities(kind))[0], goal)).toBeLessThan(2);
    await app.page.mouse.up({ button });
  }
});

test('holding the followed body pauses following, and scrolls only beyond the boundary', async () => {
  const app = await openScene([ball(2000, 2000), ball(1900, 1900)], {
    follow: [2],
    camera: { mode: 'centered' },
  });
  const [x, y] = await app.at({ x: 2000, y: 2000 });
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.ticks(30);
  expect((await app.camera()).center).toEqual({ x: 1900, y: 1900 });
  const stage = await app.stage();
  await app.page.mouse.move(stage.x + stage.width - 60, y);
  await app.until(() => window.flingbox.camera.center.x > 2000);
  await app.page.mouse.move(x, y);
  await app.ticks(30);
  await app.page.mouse.up();
  await expect
    .poll(async () => apart((await app.camera()).center, (await app.entities())[0]))
    .toBeLessThan(1);
});

test('each finger holds its own body', async () => {
  const app = await openScene(
    [{ kind: 'player', x: 2000, y: 2000 }, ball(1900, 2000), ball(2100, 2000)],
    {},
    { hasTouch: true },
  );
  const touch = await fingersOn(app.page);
  await touch('touchStart', await app.at({ x: 1900, y: 2000 }), await app.at({ x: 2100, y: 2000 }));
  await touch('touchMove', await app.at({ x: 1900, y: 1900 }), await app.at({ x: 2100, y: 2100 }));
  await expect
    .poll(async () => (await app.entities('prop')).map(({ y }) => Math.round(y / 5) * 5))
    .toEqual([1900, 2100]);
});

test('death gets a message and a restart', async () => {
  const app = await openScene([
    { kind: 'player', x: 500, y: 500, hp: 3 },
    { kind: 'enemy', x: 550, y: 500 },
  ]);
  await app.button('Restart').waitFor();
  await app.page.keyboard.press('p');
  await app.page.evaluate(() => {
    const lives = () =>
      window.flingbox.simulation.entities()[0].hp > 0 && window.flingbox.simulation.tick > 0;
    const watch = () => (window.hasLived ||= lives()) || requestAnimationFrame(watch);
    watch();
  });
  await app.button('Restart').click();
  await app.until(() => window.hasLived);
});

test('a bad file gets its place and cause as text, and the scene keeps running', async () => {
  const app = await open('?scene=classic');
  await app.drop({ '<b>bad.txt': '###\n#?#' });
  expect(await app.page.getByRole('alert').innerText()).toContain('<b>bad.txt, line 2, column 2: "?"');
  await app.ticks(5);
  expect((await app.scene()).name).toBe('classic');
});

test('a browser with no WebGL gets a plain message', async () => {
  const [browser, site] = await Promise.all([launchChromium('--disable-3d-apis'), serveFolder()]);
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    expect(await page.getByRole('alert').innerText()).toContain('It needs WebGL');
  } finally {
    await browser.close();
    site.close();
  }
});

test('a small map is whole again after the stage was too narrow for it', async () => {
  const app = await open('?scene=classic', { viewport: { width: 1100, height: 560 }, ...SHARP });
  await app.page.keyboard.press('p');
  const { x, y, width, height } = await app.stage();
  const row = () => pixelsOf(app, { x, y: y + height - 60, width, height: 1 });
  await app.frames(3);
  const before = await row();
  expect(before.at(-1)).not.toBe(before[Math.floor(width / 2)]);
  for (const narrowed of [600, 1100]) {
    await app.page.setViewportSize({ width: narrowed, height: 560 });
    await app.frames(3);
  }
  await expect.poll(row).toEqual(before);
});
