import { expect, test } from 'vitest';
import { useApp } from '../support/app.js';
import { ball, sceneWith } from '../support/play.js';

const open = useApp();
const focusOf = (app) => app.read(() => document.activeElement.getAttribute('aria-label'));
const STAGE = /^The sandbox/;

async function press(app, ...keys) {
  for (const key of keys) await app.page.keyboard.press(key);
}

test('Escape, a move key, and Enter in a clicked field all lead back to the game', async () => {
  const app = await open('?scene=classic');
  for (const key of ['Escape', 'a']) {
    await app.button('Reset').focus();
    await press(app, key);
    expect(await focusOf(app)).toMatch(STAGE);
  }
  await press(app, 'l');
  const field = app.page.getByLabel('Half-life x (s)');
  await field.click({ clickCount: 3 });
  await press(app, ...'0.3', 'Enter');
  expect((await app.scene()).camera.halfLife.x).toBe(0.3);
  expect(await focusOf(app)).toMatch(STAGE);
  // Whoever came by Tab keeps their place in the form.
  await field.press('Shift+Tab');
  await press(app, 'Tab', 'Enter');
  expect(await focusOf(app)).toBe('Half-life x (s)');
  await press(app, 'Escape');
  expect(await focusOf(app)).toMatch(STAGE);
});

test('the keys alone work the menu, rewind and resume', async () => {
  const app = await open('?scene=classic');
  await app.button('File').press('Enter');
  await expect.poll(() => focusOf(app)).toBe('New scene, from above');
  await press(app, 'ArrowUp');
  expect(await focusOf(app)).toBe('Export as test');
  await press(app, 'Escape');
  expect(await focusOf(app)).toBe('File');

  await app.ticks(10);
  await app.page.getByLabel('Timeline').focus();
  await press(app, 'Home');
  await app.page.getByText('Tick 0', { exact: true }).waitFor();
  await press(app, 'Enter');
  await app.page.getByText('Tick 0', { exact: true }).waitFor({ state: 'detached' });
  expect(await focusOf(app)).toMatch(STAGE);
});

test('the key pointer flings a body and draws a box', async () => {
  const app = await open('?scene=classic');
  const scene = sceneWith([ball(2000, 2000)], { name: 'Own', follow: [1] });
  await app.dropAndWait({ 'own.json': JSON.stringify(scene) }, 'Own');
  const { keyboard } = app.page;
  await press(app, 'q');
  await keyboard.down('Enter');
  await keyboard.down('ArrowRight');
  await app.until(() => window.flingbox.simulation.entities()[0].x > 2040);
  await keyboard.up('Enter');
  await keyboard.up('ArrowRight');

  await press(app, 'q', 'e');
  await app.until(() => document.querySelector('.fb-editing'));
  await app.page.getByRole('button', { name: 'Close the panel' }).click();
  await press(app, '4', 'q');
  await app.frames(2);
  // One task, so that no frame can come while an arrow is down and make it glide.
  await app.read(() => {
    const send = (type, key) =>
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    send('keydown', 'Enter');
    for (const key of [...Array(10).fill('ArrowLeft'), ...Array(5).fill('ArrowUp')])
      for (const type of ['keydown', 'keyup']) send(type, key);
    send('keyup', 'Enter');
  });
  const { width, height } = (await app.scene()).bodies[1].shape;
  expect([width, height].map(Math.round)).toEqual([40, 20]);
});

test('a tap made while the world stands still does not act later', async () => {
  const app = await open('?scene=classic');
  const start = await app.player();
  await press(app, 'p', 'Space', 'd', 'p');
  await app.ticks(5);
  expect(await app.player()).toEqual(start);
});

test('on another layout a move key moves, and with Shift runs the shortcut of its letter', async () => {
  const app = await open('?scene=classic');
  const type = (key, code, shiftKey) =>
    app.read(
      (init) => {
        for (const name of ['keydown', 'keyup'])
          document.activeElement.dispatchEvent(new KeyboardEvent(name, init));
      },
      { key, code, shiftKey, bubbles: true, cancelable: true },
    );
  const { x } = await app.player();
  await type('q', 'KeyA', false);
  await app.ticks(2);
  expect((await app.player()).x).toBeCloseTo(x - 4);
  await type('Q', 'KeyA', true);
  await app.page.getByText('Shift+Qput the pointer away').waitFor();
  await type('E', 'KeyD', true);
  await app.until(() => document.querySelector('.fb-editing'));
});
