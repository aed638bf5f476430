// The packed package, in an empty project of its own.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { satisfies } from 'semver';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { loadBuiltIn } from '../../src/app/files/built-in-scenes.js';
import { flick, useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { serve, writeFiles } from '../support/command.js';
import { INNER_PROJECTS, installProject, NEW_GAME, nodeIn, npmRun, versionIn } from '../support/project.js';
import { gzippedKilobytes, scriptsOf } from '../support/script-size.js';
import { packagesNamedBy, typeErrorsIn } from '../support/type-check.js';
import { recordedAnew } from '../support/recordings.js';

const open = useApp();
const INNER = Object.keys(INNER_PROJECTS);
const EXAMPLES = readdirSync('examples');
/** The size of still.json. */
const viewport = { width: 320, height: 192 };
let project;
const at = (...path) => join(project, ...path);
const command = () => at('node_modules/flingbox', manifest.bin.flingbox);
const vitest = (...args) => nodeIn(project, 'node_modules/vitest/vitest.mjs', 'run', ...args);
const pageFor = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><body style="height: 100vh; margin: 0"><script type="module" src="./${script}"></script>`;

/** They run beside the tests that need no page. */
let viteBuilds;

function startViteBuild(root) {
  return nodeIn(project, 'node_modules/vite/bin/vite.js', 'build', root, '--base', './');
}

async function openViteBuild(root, options = {}) {
  expect(await viteBuilds[root]).toMatchObject({ status: 0 });
  return openFolder(`${root}/dist`, options);
}

async function openFolder(folder, { page = '', ...options } = {}) {
  const site = await serveFolder(at(folder));
  onTestFinished(site.close);
  return open(site.url + page, options);
}

beforeAll(async () => {
  project = installProject();
  for (const folder of ['.', ...INNER]) cpSync('tests/package/user', at(folder), { recursive: true });
  cpSync(at('node_modules/flingbox/examples'), at('examples'), { recursive: true });
  for (const name of ['machines', 'rooms', 'slingshot'])
    cpSync(`public/scenes/${name}.json`, at(`${name}.json`));
  const sample = JSON.parse(readFileSync('tests/fixtures/formats/recording-v1.json', 'utf8'));
  writeFileSync(at('recording.json'), JSON.stringify(recordedAnew(sample)));
  writeFiles(project, {
    'map.json': JSON.stringify((await loadBuiltIn('platformer')).scene),
    'game/index.html': pageFor('../game.js'),
    'sandbox/index.html': pageFor('../sandbox.js'),
    'oldest/out/game/index.html': pageFor('../game.js'),
    'oldest/out/sandbox/index.html': pageFor('../sandbox.js'),
  });
  const roots = ['game', 'sandbox', ...EXAMPLES.map((name) => `examples/${name}`)];
  viteBuilds = Object.fromEntries(roots.map((root) => [root, startViteBuild(root)]));
  viteBuilds[NEW_GAME] = npmRun(at(NEW_GAME), 'build');
});
afterAll(async () => {
  await Promise.all(Object.values(viteBuilds));
  rmSync(project, { recursive: true, force: true });
});

test('the entries, imported scenes, the examples and both plancks’ worlds compile strictly', () => {
  const examples = readdirSync(at('examples'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const files = [
    'types.ts',
    ...INNER.map((inner) => `${inner}/drag.ts`),
    ...examples.map((name) => `examples/${name}`),
  ];
  expect(
    typeErrorsIn(
      project,
      files.map((file) => at(file)),
    ),
  ).toBe('');
});

test('an entry’s types name a peer only if it works with the user’s copy', () => {
  const types = (entry) => at('node_modules/flingbox', manifest.exports[entry].types);
  const entries = ['.', './camera', './physics', './game', './online', './app'];
  const naming = (peer) => entries.filter((entry) => packagesNamedBy(types(entry)).has(peer));
  expect([naming('planck'), naming('pixi.js')]).toEqual([['./physics'], ['./game', './app']]);
});

test('the peers come along unasked, and every entry imports in Node', async () => {
  for (const [name, range] of Object.entries(manifest.peerDependencies))
    expect(satisfies(versionIn(project, name), range)).toBe(true);
  const entries = {
    '': 'Simulation',
    '/camera': 'Camera',
    '/physics': 'createUnits',
    '/game': 'mountGame',
    '/online': 'joinMatch',
    '/app': 'mountSandbox',
  };
  const lines = Object.entries(entries).map(([entry, name]) => `import { ${name} } from 'flingbox${entry}';`);
  writeFiles(project, { 'entries.js': lines.join('\n') });
  expect(await nodeIn(project, 'entries.js')).toMatchObject({ status: 0, stderr: '' });
});

test.each(INNER)('a triangle is dragged by its true centre in a World of the %s planck', async (inner) => {
  expect(versionIn(at(inner), 'planck')).toBe({ oldest: '1.4.2', newest: '1.5.0' }[inner]);
  cpSync(at(inner, 'drag.ts'), at(inner, 'drag.js'));
  const { stdout, stderr } = await nodeIn(at(inner), 'drag.js');
  expect(stderr).toBe('');
  const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  expect(JSON.parse(stdout)).toEqual([near(30, 30), near(130, 30)]);
});

test('run, check and replay work', async () => {
  const level = 'node_modules/flingbox/public/scenes/platformer.tmx';
  const runs = [
    ['run', level, '--ticks', '5'],
    ['check', level],
    ['replay', 'recording.json'],
  ];
  const results = await Promise.all(runs.map((args) => nodeIn(project, command(), ...args)));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
});

test('a play-through from Chromium passes as a test, and fails once its level’s gravity is changed', async () => {
  const app = await open(`${await serve([], command())}?scene=yard`);
  await flick(app.page, await app.at((await app.entities())[0]), [1500, -300]);
  await app.ticks(70);
  await app.button('Export as test').click();
  for (const name of ['yard.test.ts', 'yard.recording.json']) {
    const [file] = await Promise.all([app.page.waitForEvent('download'), app.button(`Save ${name}`).click()]);
    await file.saveAs(at(name));
  }
  await app.page.close();
  expect(readFileSync(at('yard.test.ts'), 'utf8')).toMatch(/"Ball"\)\.toMatchObject\({ x: near/);
  expect(await vitest('yard')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed') });
  const level = at('node_modules/flingbox/public/scenes/yard.json');
  writeFileSync(level, readFileSync(level, 'utf8').replace('"gravity": 900', '"gravity": 500'));
  expect(await vitest('yard')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('AssertionError'),
  });
});

test('a game that Vite bundles, awaited at the top level, reaches its first frame on under 310 KB of gzipped scripts', async () => {
  const scripts = await scriptsOf(await openViteBuild('game', { viewport }), at('game/dist'));
  // The test's server forbids `eval`, and only then does pixi need this.
  expect(gzippedKilobytes(scripts.filter((script) => !script.includes('without-eval')))).toBeLessThan(310);
});

test('a sandbox that Vite bundles has no links, and says that an exported game lacks its rules', async () => {
  const app = await openViteBuild('sandbox');
  await app.ticks(10);
  await app.button('Pause').click();
  // A link would lead to this page, which cannot open it.
  const named = (name) => app.page.getByRole('button', { name, includeHidden: true }).count();
  expect([await named(/^Save/), await named(/^Share/)].map(Boolean)).toEqual([true, false]);
  await app.menu('Export as a game');
  await app.page.getByText('an exported file cannot carry').waitFor();
  const [file] = await Promise.all([
    app.page.waitForEvent('download'),
    app.button('Export without them').click(),
  ]);
  await app.read(() => window.flingbox.destroy());
  expect(await app.page.locator('.flingbox').count()).toBe(0);
  const level = 'node_modules/flingbox/public/scenes/platformer.tmx';
  await nodeIn(project, command(), 'export', level, '--out', 'platformer.html');
  expect(readFileSync(await file.path()).equals(readFileSync(at('platformer.html')))).toBe(true);
});

test('esbuild bundles them with no settings, and the oldest pixi draws what the newest does', async () => {
  const { warnings } = await esbuild.build({
    absWorkingDir: at('oldest'),
    entryPoints: ['game.js', 'sandbox.js'],
    outdir: 'out',
    bundle: true,
    splitting: true,
    format: 'esm',
  });
  expect(warnings).toEqual([]);
  const sandbox = await openFolder('oldest/out', { page: 'sandbox/' });
  await sandbox.button('Camera lab').click();
  await sandbox.page.locator('.uplot').first().waitFor();
  await sandbox.page.close();

  const newest = await (await openViteBuild('game', { viewport })).page.screenshot();
  const oldest = await openFolder('oldest/out', { page: 'game/', viewport });
  expect((await oldest.page.screenshot()).equals(newest)).toBe(true);
});

test('the own-game example takes a coin by the keys, and R gives it back', async () => {
  const before = () => (window.flingbox = { simulation: 'the example has none to wait for' });
  const { page } = await openViteBuild('examples/own-game', { before });
  const coins = (count) => page.getByText(`Coins left: ${count}`).waitFor();
  await coins(7);
  await page.keyboard.down('ArrowRight');
  await expect
    .poll(async () => {
      await page.keyboard.press('Space', { delay: 300 });
      return page.locator('output').textContent();
    })
    .not.toBe('Coins left: 7');
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('KeyR');
  await coins(7);
});

test('the slingshot example shoots when its stone is pulled, and its own test passes', async () => {
  const ownTest = vitest('examples/slingshot');
  const game = await openViteBuild('examples/slingshot', { viewport: { width: 540, height: 300 } });
  await game.until(() => window.flingbox.simulation.find('stone').length);
  const { x, y } = await game.read(() =>
    window.flingbox.camera.worldToScreen(window.flingbox.simulation.find('stone')[0]),
  );
  await game.drag([x, y], [x - 60, y + 10], { steps: 2 });
  await game.until(() => window.flingbox.simulation.find('stone')[0].x > 400);
  await game.page.close();
  expect(await ownTest).toMatchObject({ status: 0, stdout: expect.stringContaining('2 passed') });
});

test('a new game has its own copy of the package, passes its tests, builds, and plays on after a reload', async () => {
  const ownTests = npmRun(at(NEW_GAME), 'test');
  const lock = JSON.parse(readFileSync(at('package-lock.json'), 'utf8'));
  expect(lock.packages[`${NEW_GAME}/node_modules/flingbox`].resolved).toMatch(/^file:.*vendor/);
  const filesOf = (folder) => readdirSync(at(folder, 'node_modules/flingbox'), { recursive: true }).sort();
  expect(filesOf(NEW_GAME)).toEqual(expect.arrayContaining(filesOf('.')));
  expect(filesOf('.')).toContain(join('template', 'src', 'main.ts'));

  const game = await openViteBuild(NEW_GAME, { viewport: { width: 540, height: 300 } });
  await game.page.getByRole('heading', { name: NEW_GAME }).waitFor();
  const { x } = await game.player();
  await game.page.keyboard.down('ArrowRight');
  await game.until((start) => window.flingbox.simulation.find('player')[0].x > start + 20, x);
  await game.page.reload();
  await game.button('New game').waitFor();
  expect((await game.player()).x).toBeGreaterThan(x + 20);
  await game.button('New game').click();
  expect((await game.player()).x).toBeCloseTo(x, 0);
  await game.page.close();
  expect(await ownTests).toMatchObject({ status: 0, stdout: expect.stringContaining('3 passed') });
});

test.each([
  [NEW_GAME, 'it has files already'],
  ['package.json', 'is a file'],
])('new refuses %s', async (folder, message) => {
  const result = await nodeIn(project, command(), 'new', folder);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
