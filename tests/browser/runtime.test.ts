import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { SHARP, useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { folderWith } from '../support/command.js';

const open = useApp();
const source = (path) => JSON.stringify(resolve('src', path));

const SCENE = {
  bounds: { x: 0, y: 0, width: 800, height: 400 },
  bodies: [
    { id: 1, kind: 'player', x: 200, y: 200 },
    { id: 2, kind: 'prop', x: 400, y: 100, shape: { type: 'circle', radius: 20 } },
  ],
  joints: [{ id: 3, type: 'hinge', b: 2, anchorA: { x: 400, y: 100 }, anchorB: { x: 0, y: 0 } }],
};

test('the runtime alone plays a scene and draws its joints, with no toolbars and no recorder', async () => {
  const root = folderWith({
    'index.html':
      '<link rel="icon" href="data:,"><div style="height: 400px"></div><script type="module" src="./game.js"></script>',
    'game.js': `import { PLAIN_RUNS } from ${source('runtime/run.ts')};
      import { Runtime } from ${source('runtime/runtime.ts')};
      import { createScene } from ${source('scene/parse.ts')};
      const lifetime = new AbortController();
      Runtime.create(document.querySelector('div'), PLAIN_RUNS, { signal: lifetime.signal }).then((runtime) => {
        runtime.start();
        runtime.open(createScene(${JSON.stringify(SCENE)}));
        window.flingbox = { simulation: runtime.session.simulation, camera: runtime.rig.camera, lifetime };
      });`,
  });
  const { output } = await build({ root, base: './', configFile: false, logLevel: 'silent' });
  const folders = output.flatMap(({ moduleIds = [] }) =>
    moduleIds.map((id) => id.match(/\/src\/(\w+)\//)?.[1]),
  );
  expect(['runtime', 'replay', 'editor', 'ui', 'app'].filter((one) => folders.includes(one))).toEqual([
    'runtime',
  ]);

  const site = await serveFolder(join(root, 'dist'));
  onTestFinished(site.close);
  const app = await open(site.url, SHARP);
  const overlayAlphaAt = (world) =>
    app.read((point) => {
      const { x, y } = window.flingbox.camera.worldToScreen(point);
      return document.querySelector('.fb-overlay').getContext('2d').getImageData(x, y, 1, 1).data[3];
    }, world);
  expect([await overlayAlphaAt({ x: 400, y: 100 }), await overlayAlphaAt({ x: 400, y: 150 })]).toEqual([
    255, 0,
  ]);

  await app.page.locator('.fb-surface').focus();
  await app.page.keyboard.down('d');
  await app.until(() => window.flingbox.simulation.entities()[0].x > 250);
  expect(await app.page.getByRole('button').count()).toBe(0);

  await app.read(() => window.flingbox.lifetime.abort());
  expect(await app.read(() => document.querySelector('div').childElementCount)).toBe(0);
});
