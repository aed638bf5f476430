import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { folderWith } from '../support/command.js';

const open = useApp();

test('in a closed shadow root the app has its styles and keys, and leaves the page and its pixi alone', async () => {
  const root = folderWith({
    'index.html':
      '<link rel="icon" href="data:,"><div style="height: 400px"></div><script type="module" src="./host.js"></script>',
    'host.js': `import { DefaultBatcher } from 'pixi.js';
      import { mountSandbox } from ${JSON.stringify(resolve('dist/lib/app.js'))};
      window.shadow = document.querySelector('div').attachShadow({ mode: 'closed' });
      window.sharedTextures = () => new DefaultBatcher({ maxTextures: 16 }).shader.maxTextures;
      const box = shadow.appendChild(document.createElement('div'));
      box.style.height = '100%';
      mountSandbox(box, { scene: 'classic' }).then((handle) => (window.flingbox = handle));`,
  });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  await build({ root, base: './', configFile: false, logLevel: 'silent' });
  const site = await serveFolder(join(root, 'dist'));
  onTestFinished(site.close);
  const app = await open(site.url);
  const styleOf = (selector, name) =>
    app.read(
      ([one, property]) => {
        const element = window['shadow'].querySelector(one);
        return element && getComputedStyle(element)[property];
      },
      [selector, name],
    );

  expect(await styleOf('.fb-frame', 'display')).toBe('grid');
  expect(await app.read(() => document.adoptedStyleSheets.length)).toBe(0);
  expect(await app.read(() => window['sharedTextures']())).toBeGreaterThanOrEqual(16);

  const { x } = await app.player();
  await app.read(() => window['shadow'].querySelector('.fb-stage').focus());
  await app.page.keyboard.press('d');
  await app.ticks(2);
  expect((await app.player()).x).toBeGreaterThan(x);
  await app.page.keyboard.press('l');
  await expect.poll(() => styleOf('.tp-lblv', 'display')).toBe('flex');

  await app.read(() => window.flingbox.destroy());
  expect(await app.read(() => window['shadow'].adoptedStyleSheets.length)).toBe(0);
});
