import { expect, test } from 'vitest';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { ball, sceneWith, slab } from '../support/play.js';

const open = useApp();
const GOLD = 0xffc24a;

test('a coin goes and scores, the goal shows the card, and a restart brings all back', async () => {
  const app = await open('?scene=classic', SHARP);
  const score = app.page.getByRole('group', { name: 'Score' });
  expect(await score.count()).toBe(0);
  const bodies = [
    { kind: 'player', x: 100, y: 200 },
    ball(170, 200, { type: 'static', sensor: true, acts: 'pickup', data: { value: 7 } }),
    slab(300, 200, 40, 60, { acts: 'goal' }),
  ];
  const scene = sceneWith(bodies, { name: 'game', bounds: { x: 0, y: 0, width: 700, height: 400 } });
  await app.dropAndWait({ 'game.json': JSON.stringify(scene) }, 'game');
  const [x, y] = await app.at({ x: 150, y: 198 });
  const showsCoin = async () => (await pixelsOf(app, { x, y, width: 16, height: 4 })).includes(GOLD);
  await expect.poll(showsCoin).toBe(true);
  await app.page.keyboard.down('d');
  await app.until(() => window.flingbox.simulation.outcome);
  await app.page.keyboard.up('d');
  await expect.poll(showsCoin).toBe(false);
  expect(await app.page.locator('.fb-ending').innerText()).toMatch(/You won!\s+Score 7/);
  await app.page.locator('.fb-ending button').click();
  await expect.poll(showsCoin).toBe(true);
  expect(await score.innerText()).toBe('Score 0');
  expect(await app.page.locator('.fb-ending').isVisible()).toBe(false);
});

test('the slingshot scene opens ready to shoot', async () => {
  const app = await open('?scene=slingshot');
  const [x, y] = await app.at((await app.entities())[0]);
  await app.page.mouse.move(x, y);
  await app.until(() => document.querySelector('.fb-choices'));
  await app.drag([x, y], [x - 100, y + 25], { steps: 2 });
  await app.until(() => window.flingbox.simulation.score > 0);
});

test('on a phone, the slingshot scene opens with a shot large enough to take, and a target in view', async () => {
  const app = await open('?scene=slingshot', { viewport: { width: 390, height: 740 } });
  await app.frames(70);
  const { view, zoom } = await app.camera();
  const shown = (await app.scene()).bodies.filter(({ x }) => x > view.x && x < view.x + view.width);
  expect(2 * shown.find(({ name }) => name === 'shot 1').shape.radius * zoom).toBeGreaterThanOrEqual(20);
  expect(shown.some(({ acts }) => acts === 'target')).toBe(true);
});

test('a drag during a replay does not shoot, and leaves the rest of the run', async () => {
  const app = await open('?scene=slingshot');
  await app.until(() => document.querySelector('.fb-choices'));
  await app.ticks(30);
  for (const key of 'p,,,,,') await app.page.keyboard.press(key);
  const length = await app.tick();
  const [x, y] = await app.at((await app.entities())[0]);
  for (const tool of ['Slingshot', 'Box']) {
    await app.button(tool).click();
    await app.drag([x, y], [x - 60, y + 25], { steps: 2 });
    await app.frames(3);
    expect([await app.tick(), await app.button('Resume from here').isEnabled()]).toEqual([length, true]);
  }
});
