import { expect, test } from 'vitest';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { sceneWith } from '../support/play.js';

const open = useApp();
const ORANGE = 0xff9440;

test('an added player has the arrows, a dash and a colour, gets half the screen when far off, and is back after a restart', async () => {
  const app = await open('?scene=classic', SHARP);
  const player = { kind: 'player', x: 300, y: 2000, settings: { dash: { distance: 2000, time: 0.8 } } };
  await app.dropAndWait({ 'own.json': JSON.stringify(sceneWith([player], { name: 'Own' })) }, 'Own');
  await app.page.keyboard.press('o');
  await app.page.getByRole('group', { name: 'Player 2' }).waitFor();
  await app.page.keyboard.down('ArrowRight');
  await app.page.keyboard.press('ShiftRight');
  await app.ticks(5);
  await app.page.keyboard.up('ArrowRight');
  await app.ticks(100);
  const [first, second] = await app.entities('player');
  expect(first.x).toBeCloseTo(300);
  expect(second.x).toBeGreaterThan(2300);
  const stage = await app.stage();
  const half = Math.floor(stage.width / 2);
  const pixels = await pixelsOf(app, { ...stage, x: stage.x + half, width: half });
  // At the scene's own zoom it fills hundreds of pixels.
  expect(pixels.filter((pixel) => pixel === ORANGE).length).toBeGreaterThan(300);
  await app.page.keyboard.press('r');
  await app.until(() => window.flingbox.simulation.find('player')[1]?.x < 400);
});
