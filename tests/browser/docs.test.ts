// The manual's examples on the built package: their types, those that need a page, and the command lines.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { IN_A_PAGE, PROGRAMS, writeExamples } from '../docs/examples.js';
import { COIN_COLOR, HERO_COLOR, PLAYER, sideView, STONES, writeGivenFiles } from '../docs/given.js';
import { commandsOf, PAGES } from '../docs/pages.js';
import { pixelsOf, SHARP, useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { flingbox as command, serve, writeFiles } from '../support/command.js';
import { typeErrorsIn } from '../support/type-check.js';

// Inside this package, its own name leads to dist/.
const [ROOT, FOLDER] = [resolve('.'), resolve('test-results/docs-on-build')];
const filesOf = (examples) => Object.keys(examples).map((name) => join(FOLDER, `${name}.ts`));
const open = useApp();
let site;

beforeAll(async () => {
  writeExamples(FOLDER);
  writeGivenFiles(FOLDER);
  writeFiles(FOLDER, {
    'index.html': `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
      <div id="game" style="height: 300px"></div><canvas></canvas><script src="page.js"></script>`,
    'page.js': `window.element = document.getElementById('game');
      window.flingbox = { simulation: {} };
      window.run = (name) => import('./bundle/' + name + '.js');`,
  });
  await build({
    entryPoints: filesOf(IN_A_PAGE),
    outdir: join(FOLDER, 'bundle'),
    bundle: true,
    splitting: true,
    format: 'esm',
    define: { 'import.meta.env.DEV': 'true' },
  });
  site = await serveFolder(FOLDER);
});
afterAll(() => site?.close());

test('every example compiles under strict types', () => {
  expect(typeErrorsIn(FOLDER, filesOf(PROGRAMS))).toBe('');
});

/** Its exports become `example`, and its game `flingbox`. */
async function start(name, { scene = sideView(PLAYER), search = '', ...options } = {}) {
  const app = await open(site.url + search, { viewport: { width: 480, height: 300 }, ...options });
  await app.read(
    async ([wanted, given]) => {
      window.scene = given;
      window.example = await run(wanted);
      window.flingbox = example.game ?? flingbox;
    },
    [name, scene],
  );
  return app;
}

const colorsOn = async (app) => [...new Set(await pixelsOf(app))];

/** Holds a key until something is true of the page. */
async function hold(app, key, until) {
  await app.page.keyboard.down(key);
  await app.until(until);
  await app.page.keyboard.up(key);
}

/** Notes in `drawn` where the last rectangle of a 2D canvas was filled, and under which shift. */
function noteRectangles() {
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (x, ...rest) {
    window.drawn = { x, shift: this.getTransform().e };
    fillRect.call(this, x, ...rest);
  };
}

/** By the example's name. */
const CHECKS = {
  async 'readme-game'(name) {
    const before = () => (window.myRule = { name: 'mine', after: ({ tick }) => void (window.ticks = tick) });
    const app = await start(name, { ...SHARP, before });
    await app.until(() => window.ticks > 3);
    expect(await colorsOn(app)).toContain(HERO_COLOR);
  },
  async 'first-game'(name) {
    const app = await start(name, SHARP);
    await app.ticks(3);
    expect(await colorsOn(app)).toEqual(expect.arrayContaining([HERO_COLOR, COIN_COLOR]));
  },
  async sequence(name) {
    const app = await start(name);
    await app.page.getByText('Fox run').waitFor();
    await app.button('Play').click();
    await app.read(() => flingbox.load(1));
    await app.until(() => JSON.parse(localStorage['flingbox-game:fox-run'] ?? '{}').level === 1);
  },
  async ghost(name) {
    const spikes = { kind: 'prop', type: 'static', sensor: true, acts: 'hazard', x: 200 };
    const app = await start(name, {
      scene: sideView(PLAYER, { ...spikes, shape: { type: 'circle', radius: 20 } }),
    });
    await app.read(() => {
      window.calls = [];
      for (const member of ['freeze', 'ghost']) {
        const real = flingbox[member];
        flingbox[member] = (given) => calls.push(member) && real.call(flingbox, given);
      }
    });
    await hold(app, 'd', () => flingbox.simulation.outcome === 'lost');
    expect(await app.read(() => calls)).toEqual(['freeze', 'ghost']);
    await app.read(() => flingbox.restart());
    await app.ticks(5);
  },
  async sprites(name) {
    const crate = { kind: 'prop', name: 'crate', shape: { type: 'box', width: 40, height: 40 }, x: 200 };
    const enemy = { kind: 'enemy', x: 300, settings: { behaviour: 'still' } };
    // That example mounts these sprites.
    const app = await start('game-or-sandbox', { ...SHARP, scene: sideView(PLAYER, crate, enemy) });
    await app.ticks(3);
    const violet = 0xee82ee;
    expect(await colorsOn(app), name).toEqual(expect.arrayContaining([COIN_COLOR, violet]));
  },
  async actions(name) {
    const app = await start(name);
    await hold(app, 'Shift', () => flingbox.simulation.find('player')[0].x > 200);
  },
  async players(name) {
    const app = await start(name);
    await app.until(() => flingbox.simulation.find('player').length === 2);
  },
  async crane(name) {
    const app = await start(name, { scene: { ...STONES, bodies: STONES.bodies.slice(0, 2) } });
    await app.page.keyboard.down('d');
    await hold(app, 'Space', () => flingbox.simulation.stateOf(example.crane).held.every(Boolean));
  },
  async slingshot(name) {
    const app = await start(name, { scene: STONES });
    await app.ticks(3);
    const { x, y } = await app.read(() =>
      flingbox.camera.worldToScreen(flingbox.simulation.find('stone')[0]),
    );
    await app.drag([x, y], [x - 60, y + 10], { steps: 2 });
    await app.until(() => flingbox.simulation.stateOf({ name: 'three shots' }).shots === 1);
  },
  async 'game-or-sandbox'(name) {
    const app = await start(name, { search: '?sandbox' });
    await app.button('File').waitFor();
    await app.page.locator('.fb-stage').click();
    await hold(app, 'Shift', () => Math.abs(flingbox.simulation.find('player')[0].x - 100) > 50);
  },
  async 'online-game'(name) {
    // The usual port may be taken, so the page's sockets are led to a relay of the test's own.
    const { port } = new URL(await serve(['relay']));
    const before = `WebSocket = class extends WebSocket {
      constructor(url) { super(String(url).replace(':4748/', ':${port}/')); } };`;
    const opener = await start(name, { before });
    const guest = await start(name, { before, search: new URL(opener.page.url()).hash });
    await guest.until(() => flingbox.match.slot === 1 && flingbox.simulation.find('player').length === 2);
  },
  async sandbox(name) {
    const app = await start(name);
    await app.ticks(2);
    expect((await app.scene()).name).toMatch(/yard/i);
    expect(await app.read(() => flingbox.destroy() ?? element.childElementCount)).toBe(0);
  },
  async 'canvas-camera'(name) {
    const app = await start(name, { before: noteRectangles });
    await app.until(() => example.player.x > 170);
    // Without the camera it would have left the canvas, which is 300 px wide.
    const { x, shift } = await app.read(() => drawn);
    expect(x + 10 + shift).toBeGreaterThan(150);
    expect(x + 10 + shift).toBeLessThan(300);
  },
  async 'camera-lab'(name) {
    await (await start(name)).button('Copy as code').waitFor();
  },
  async 'own-world'(name) {
    // The page says that a few 404s are harmless, but here a console error fails the test.
    const before = `(${noteRectangles})(); { const real = fetch;
      window.fetch = async (path) => /project/.test(path) ? new Response('', { status: 404 }) : real(path); }`;
    const app = await start(name, { before });
    await app.until(() => window.drawn);
    await hold(app, 'ArrowRight', () => drawn.x > 150);
    await hold(app, 'r', () => drawn.x < 40);
  },
};

test.each(Object.keys(IN_A_PAGE))('%s does what its text says', (name) => CHECKS[name](name));

describe('in the reader’s folder', () => {
  beforeAll(() => process.chdir(FOLDER));
  afterAll(() => process.chdir(ROOT));

  // A test must not open the computer to the network, so lines with --host are left out.
  const lines = PAGES.flatMap(commandsOf).filter((words) => !words.includes('--host'));
  test.each(lines.map((words) => [words.join(' '), words]))('npx flingbox %s', async (_, words) => {
    if (/^relay$|\./.test(words[0])) return expect(await serve(words)).toMatch(/:\/\/127\.0\.0\.1:/);
    const { status, stderr } = command(words);
    expect(status, stderr).toBe(0);
    if (words.includes('--out')) expect(existsSync(words[words.indexOf('--out') + 1])).toBe(true);
  });
});
