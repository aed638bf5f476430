import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useApp } from '../support/app.js';

const open = useApp();

/** Drops a red picture of 1024 by 512 px on a point of the page. */
function dropPicture(app, name, [clientX, clientY]) {
  return app.read(
    async ([file, at]) => {
      const canvas = new OffscreenCanvas(1024, 512);
      const brush = canvas.getContext('2d');
      brush.fillStyle = 'red';
      brush.fillRect(0, 0, 1024, 512);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([await canvas.convertToBlob()], file, { type: 'image/png' }));
      document
        .querySelector('.fb-stage')
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, ...at }));
    },
    [name, { clientX, clientY }],
  );
}

async function exportedTest(app) {
  await app.button('Export as test').click();
  const code = app.page.getByLabel('The test', { exact: true });
  await expect.poll(() => code.inputValue()).toContain('loadLevel');
  return code;
}

test('a piece is placed, tuned and given a picture, and its test comes with the scene', async () => {
  const app = await open('?scene=classic', { viewport: { width: 1100, height: 700 } });
  await app.menu('New scene, from the side');
  await app.button('Undo').waitFor();
  await app.button('Place').click();
  await app.button('Pickup').click();
  const coin = await app.at({ x: 400, y: 800 });
  await app.page.mouse.click(...coin);
  const type = async (label, text) => {
    await app.page.getByLabel(label, { exact: true }).fill(text);
    await app.page.keyboard.press('Enter');
  };
  await type('Data (JSON)', '{"value": "many"}');
  expect(await app.page.locator('.fb-refusal:visible').innerText()).toContain('must be a number');
  expect(await app.page.getByLabel('Data (JSON)', { exact: true }).inputValue()).toContain('many');
  await type('Score', '5');
  await dropPicture(app, 'red.png', coin);
  await app.until(() => !!window.flingbox.scene.images);
  const { bodies, images } = await app.scene();
  expect(bodies).toMatchObject([{ acts: 'pickup', data: { value: 5 }, image: 'red.png' }]);
  const size = await app.read(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [image.width, image.height];
  }, images['red.png']);
  expect(size).toEqual([256, 128]);
  await app.page.getByLabel('Picture', { exact: true }).selectOption({ label: 'None' });
  expect(await app.scene()).not.toHaveProperty('images');

  await app.button('Play').click();
  const code = await exportedTest(app);
  expect(await code.inputValue()).toContain('"/untitled.scene.json"');
  expect(await app.button('Save untitled.scene.json').count()).toBe(1);
  expect(await code.inputValue()).not.toContain('hash()');
  await app.page.getByLabel('Also check the exact hash').check();
  expect(await code.inputValue()).toContain('hash()');
});

test('a picture that a map is missing goes to the map, whose file the test then loads', async () => {
  const app = await open('?scene=classic');
  const files = Object.fromEntries(
    ['platformer.tmx', 'platformer.tsj'].map((name) => [name, readFileSync(`public/scenes/${name}`)]),
  );
  await app.drop(files);
  await app.until(() => !!window.flingbox.scene.map);
  await dropPicture(app, 'platformer.png', await app.at(await app.player()));
  await app.until(() => !!window.flingbox.scene.map.images[0].data);
  expect(await app.scene()).not.toHaveProperty('images');
  expect(await (await exportedTest(app)).inputValue()).toContain('const LEVEL = "platformer.tmx";');
});
