import { expect, test } from 'vitest';
import { fingersOn, useApp } from '../support/app.js';
import { sceneWith } from '../support/play.js';

const open = useApp();
const viewport = { width: 360, height: 400 };

/** Opens an empty field with a player, and notes every input that the simulation gets. */
async function openField() {
  const app = await open('?scene=classic', { viewport });
  const field = sceneWith([{ kind: 'player', x: 2000, y: 2000 }], { name: 'Field', follow: [1] });
  await app.dropAndWait({ 'field.json': JSON.stringify(field) }, 'Field');
  await app.read(() => {
    const { simulation } = window.flingbox;
    const step = simulation.step.bind(simulation);
    const inputs = (window['inputs'] = []);
    simulation.step = (input) => (inputs.push(input), step(input));
  });
  const held = async () => {
    await app.ticks(2);
    return app.read(() => window['inputs'].at(-1));
  };
  return { app, held };
}

test('on-screen controls appear at a touch, then move, jump and fire', async () => {
  const { app, held } = await openField();
  const touch = await fingersOn(app.page);
  const middleOf = async (name) => {
    const { x, y, width, height } = await app.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  expect(await app.button('Move').isVisible()).toBe(false);
  await touch('touchStart', [180, 180]);
  await touch('touchEnd');
  await app.button('Move').waitFor();
  const [[x, y], jump, fire] = await Promise.all(['Move', 'Jump', 'Fire'].map(middleOf));

  await Promise.all([touch('touchStart', jump), touch('touchEnd')]);
  await app.until(() => window['inputs'].some((input) => input.jump));

  await touch('touchStart', [x, y]);
  await touch('touchMove', [x - 60, y]);
  await touch('touchStart', [x - 60, y], fire);
  const input = await held();
  expect(input).toMatchObject({ move: { x: -1, y: 0 }, fire: true, jump: false });
  const player = await app.player();
  expect(player.x).toBeLessThan(2000);
  expect(input.aim.x).toBeLessThan(player.x - 500);

  await app.read(() => window.dispatchEvent(new Event('blur')));
  expect(await held()).toMatchObject({ move: { x: 0, y: 0 }, fire: false });
  await touch('touchEnd');

  await app.button('Edit').click();
  await app.button('Move').waitFor({ state: 'hidden' });
  await app.button('Edit').click();
  await app.button('Move').waitFor();
  await app.dropAndWait({ 'empty.json': JSON.stringify(sceneWith([], { name: 'Empty' })) }, 'Empty');
  expect(await app.button('Move').isVisible()).toBe(false);
});

test('a gamepad moves, aims and jumps, but not without the focus', async () => {
  const { app, held } = await openField();
  const hold = (axes, pressed) =>
    app.read((state) => void Object.assign(navigator, { getGamepads: () => [null, state] }), {
      mapping: 'standard',
      axes,
      buttons: [{ pressed }],
    });
  await hold([0.1, 0.1, -0.1, 0], false);
  expect(await held()).toMatchObject({ move: { x: 0, y: 0 }, fire: false, jump: false });
  await hold([0.6, 0, 0, -1], true);
  const input = await held();
  expect(input).toMatchObject({ move: { x: 0.5, y: 0 }, fire: true, jump: true, aim: { y: 1000 } });
  expect((await app.player()).x).toBeGreaterThan(2000);
  await app.read(() => void (document.hasFocus = () => false));
  expect(await held()).toMatchObject({ move: { x: 0, y: 0 }, fire: false, jump: false });
});

test('on a phone, upright and sideways, each button is named, in reach and 44 px large', async () => {
  const app = await open('?scene=yard', { viewport, hasTouch: true, isMobile: true });
  for (const size of [
    { width: 360, height: 640 },
    { width: 667, height: 320 },
  ]) {
    await app.page.setViewportSize(size);
    await app.frames(3);
    const buttons = await app.read(() =>
      [...document.querySelectorAll('.flingbox :is(button, select)')]
        .filter((one) => one.checkVisibility())
        .map((one) => ({
          ...one.getBoundingClientRect().toJSON(),
          scrolls: !!one.closest('.fb-rail'),
          word: getComputedStyle(one, '::after').content,
        })),
    );
    expect(buttons.filter(({ width, height }) => Math.min(width, height) < 44)).toEqual([]);
    expect(buttons.filter(({ right, scrolls }) => !scrolls && right > size.width)).toEqual([]);
    expect(buttons.map(({ word }) => word)).toEqual(
      expect.arrayContaining(['"Pause"', '"Resume"', '"Inspect"']),
    );
    expect((await app.camera()).boundary.height).toBeGreaterThan(90);
  }
});
