import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { stringifyScene } from '../../src/scene/stringify.js';
import { diceOf } from '../soak/dice.js';
import { sized, TIMEOUT } from '../soak/size.js';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { folderWith } from '../support/command.js';
import { load } from '../support/play.js';

const open = useApp();
const TOOL_KEYS = [...'123456789'];
const KEYS = [
  ...'wasdeprmcbfvkxli.,+-?0',
  ...['Space', 'Enter', 'Escape', 'Tab', 'Delete', 'ArrowLeft', 'ArrowUp', 'Home', 'End'],
  ...['z', 'y', 'a', 'c', 'v', 'd'].map((key) => `Control+${key}`),
];
const CONTROLS = '.flingbox :is(button, input, summary, .tp-sldv_t):visible';

/** Text nodes that come and go by themselves, such as the notice that the world has slowed down. */
const STATUS_TEXTS = 4;

/** Runs in the page. It counts the WebGL contexts that are not lost, and their textures and buffers. */
function watchWebGl() {
  const made = [];
  const { prototype } = WebGL2RenderingContext;
  for (const method of ['createTexture', 'createBuffer']) {
    const create = prototype[method];
    prototype[method] = function () {
      const object = create.call(this);
      made.push([new WeakRef(this), new WeakRef(object)]);
      return object;
    };
  }
  window.countWebGl = () => {
    const live = made
      .map((pair) => pair.map((one) => one.deref()))
      .filter(([gl]) => gl && !gl.isContextLost());
    return {
      contexts: new Set(live.map(([gl]) => gl)).size,
      textures: live.filter(([gl, one]) => one instanceof WebGLTexture && gl.isTexture(one)).length,
      buffers: live.filter(([gl, one]) => one instanceof WebGLBuffer && gl.isBuffer(one)).length,
    };
  };
}

/** Bytes of JavaScript data. Compiled code is left out: it grows for as long as the compiler finds more to do. */
async function heapOf(session) {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((name) => fields.indexOf(name));
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!['code', 'native'].includes(types[type][nodes[at + type]])) bytes += nodes[at + size];
  return bytes;
}

async function holdingsOf(app) {
  const session = await app.page.context().newCDPSession(app.page);
  await app.frames(3);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');

  return {
    heap: await heapOf(session),
    nodes,
    listeners: jsEventListeners,
    ...(await app.read(() => window.countWebGl())),
  };
}

/** `slack` allows for caches, and for what happens to be in view. */
function expectNoGrowth(before, after, slack) {
  for (const name of Object.keys(before))
    expect.soft(after[name] - before[name], name).toBeLessThanOrEqual(slack[name] ?? 0);
}

test.each(sized(['classic'], ['classic', 'machines', 'platformer', 'rooms', 'polygons']))(
  'random clicks, drags and keys in %s raise no error, and leave a scene that saves and reopens the same',
  async (scene) => {
    const app = await open(`?scene=${scene}`);
    const { page } = app;
    const dice = diceOf(scene.length);
    page.on('filechooser', () => {});
    const within = ({ x, y, width, height }) => [x + dice.between(0, width), y + dice.between(0, height)];
    const onStage = async () => within(await app.stage());
    const anyOf = async (selector) => {
      const boxes = await page
        .locator(selector)
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      return boxes.length ? within(dice.pick(boxes)) : onStage();
    };
    const drag = async (from) =>
      app.drag(from, await onStage(), { steps: 2, button: dice.pick(['left', 'left', 'right']) });
    const expectReopens = async () => {
      const shown = await app.scene();
      expect((await load(stringifyScene(shown), 'scene.json')).scene).toEqual(shown);
    };
    const acts = [
      async () => drag(await onStage()),
      async () => page.mouse.click(...(await onStage()), { clickCount: 1 + dice.below(2) }),
      async () => page.mouse.click(...(await anyOf(CONTROLS))),
      async () => page.mouse.click(...(await anyOf('.fb-panel :is(button, input, .tp-sldv_t):visible'))),
      async () => drag(await anyOf('[aria-label=Timeline]:visible')),
      () => page.mouse.wheel(0, dice.between(-400, 400)),
      () => page.keyboard.press(dice.pick(KEYS)),
      () => page.keyboard.press(dice.pick(KEYS)),
    ];
    for (let round = 0; round < sized(9, 27); round++) {
      // A dialog that was opened by chance would keep the rest from the tools.
      await page.keyboard.press('Escape');
      await page.locator('.fb-stage').focus();
      await page.keyboard.press(TOOL_KEYS[round % 9]);
      await drag(await onStage());
      for (let act = 0; act < sized(2, 10); act++) {
        await expectReopens();
        await dice.pick(acts)();
      }
    }
    await expectReopens();
    const left = await app.scene();
    await page.reload();
    await app.ready();
    expect(await app.scene()).toEqual(left);
  },
  TIMEOUT,
);

test(
  'switching scenes leaks nothing',
  async () => {
    const app = await open('?scene=classic', { before: watchWebGl });
    const cycle = sized(['platformer', 'classic'], ['arena', 'yard', 'platformer', 'polygons', 'classic']);
    const holdingsAfter = async (switches) => {
      for (let at = 0; at < switches; at++) {
        await app.read(() => void (window.left = new WeakRef(window.flingbox.scene)));
        await app.page.getByLabel('Scene', { exact: true }).selectOption(cycle[at % cycle.length]);
        await app.until(() => window.flingbox.scene !== window.left.deref());
        await app.frames(2);
      }
      return holdingsOf(app);
    };
    const before = await holdingsAfter(sized(2, 20));
    expect(before.contexts).toBe(1);
    expectNoGrowth(before, await holdingsAfter(sized(6, 200)), {
      heap: 5e5,
      nodes: STATUS_TEXTS,
      textures: sized(2, 12),
      buffers: 2,
    });
  },
  TIMEOUT,
);

test(
  'mounting and destroying leaks nothing',
  async () => {
    const root = folderWith({
      'index.html':
        '<link rel="icon" href="data:,"><div style="height: 400px"></div><script type="module" src="./mount.js"></script>',
      'mount.js': `import { mountSandbox } from ${JSON.stringify(resolve('dist/lib/app.js'))};
        window.mount = async () => void (window.flingbox = await mountSandbox(document.querySelector('div'), { scene: 'classic' }));
        window.mount();`,
    });
    await build({ root, base: './', configFile: false, logLevel: 'silent' });
    const site = await serveFolder(join(root, 'dist'));
    onTestFinished(site.close);
    const app = await open(site.url, { before: watchWebGl });
    const destroy = () => app.read(() => (window.flingbox.destroy(), delete window.flingbox));
    const holdingsAfter = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        await app.read(() => window.mount());
        // The lab and the editor bring listeners and libraries of their own.
        await app.page.locator('.fb-stage').focus();
        for (const key of 'le') await app.page.keyboard.press(key);
        await app.until(() => document.querySelector('.fb-editing'));
        await app.frames(2);
        await destroy();
      }
      return holdingsOf(app);
    };
    await destroy();
    const before = await holdingsAfter(sized(1, 5));
    const after = await holdingsAfter(sized(2, 50));
    expect(after.contexts).toBe(0);
    expectNoGrowth(before, after, { heap: 3e5, nodes: STATUS_TEXTS });
  },
  TIMEOUT,
);

test('a lost WebGL context comes back with the same picture', async () => {
  const app = await open('?scene=platformer', SHARP);
  await app.page.keyboard.press('p');
  const { x, y, width, height } = await app.stage();
  const picture = () =>
    pixelsOf(app, { x: x + width / 2 - 150, y: y + height / 2 - 75, width: 300, height: 200 });
  let before = [];
  const changedPixels = async () => (await picture()).filter((color, at) => color !== before[at]).length;
  while (await changedPixels()) before = await picture();
  expect(new Set(before).size).toBeGreaterThan(4);
  await app.read(async () => {
    const canvas = document.querySelector('.fb-picture');
    const next = (type) =>
      new Promise((done) => canvas.addEventListener(type, () => setTimeout(done), { once: true }));
    const fault = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    fault.loseContext();
    await next('webglcontextlost');
    fault.restoreContext();
    await next('webglcontextrestored');
  });
  await app.frames(2);
  await expect.poll(changedPixels).toBe(0);
});
