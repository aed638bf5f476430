// The packed package, in an empty project of its own.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { flick, useApp } from '../support/app.js';
import { serveFolder } from '../support/browser.js';
import { flingbox, serve, writeFiles } from '../support/command.js';

const open = useApp();
const project = mkdtempSync(join(tmpdir(), 'flingbox-user-'));
const command = join(project, 'node_modules/.bin/flingbox');
const inProject = (program, ...args) =>
  spawnSync(process.execPath, [program, ...args], {
    cwd: project,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });

beforeAll(() => {
  // Packing from a copy with no scripts takes the build under test, and does not make it again.
  const copy = join(project, 'packing');
  for (const path of ['dist', 'schema', 'public', 'docs'])
    cpSync(path, join(copy, path), { recursive: true });
  writeFiles(copy, { 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  const tarball = execFileSync('npm', ['pack', '--silent', '--pack-destination', project], {
    cwd: copy,
    encoding: 'utf8',
  }).trim();
  rmSync(copy, { recursive: true });
  writeFiles(project, { 'package.json': '{ "private": true, "type": "module" }' });
  const tools = ['vite', 'vitest'].map(
    (name) => `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`,
  );
  execFileSync('npm', ['install', '--prefer-offline', '--no-audit', '--silent', `./${tarball}`, ...tools], {
    cwd: project,
  });
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test('a play-through from Chromium passes as a test, and fails once its level’s gravity is changed', async () => {
  const app = await open(`${await serve([], command)}?scene=yard`);
  await flick(app.page, await app.at((await app.entities())[0]), [1500, -300]);
  await app.ticks(70);
  await app.button('Export as test').click();
  for (const name of ['yard.test.ts', 'yard.recording.json']) {
    const [file] = await Promise.all([app.page.waitForEvent('download'), app.button(`Save ${name}`).click()]);
    await file.saveAs(join(project, name));
  }
  await app.page.close();
  expect(readFileSync(join(project, 'yard.test.ts'), 'utf8')).toMatch(/"Ball"\)\.toMatchObject\({ x: near/);
  const vitest = () => inProject('node_modules/vitest/vitest.mjs', 'run');
  expect(vitest()).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed') });
  const level = join(project, 'node_modules/flingbox/public/scenes/yard.json');
  writeFileSync(level, readFileSync(level, 'utf8').replace('"gravity": 900', '"gravity": 500'));
  expect(vitest()).toMatchObject({ status: 1, stderr: expect.stringContaining('AssertionError') });
});

test('run, check and replay work', () => {
  const level = join(project, 'node_modules/flingbox/public/scenes/platformer.tmx');
  const runs = [
    ['run', level, '--ticks', '5'],
    ['check', level],
    ['replay', 'tests/fixtures/formats/recording-v1.json'],
  ];
  expect(runs.map((args) => flingbox(args, command).status)).toEqual([0, 0, 0]);
});

test('all four entries import, with their types', () => {
  const imports = `import { Simulation } from 'flingbox'; import { Camera } from 'flingbox/camera';
    import { createUnits } from 'flingbox/physics'; import { mountSandbox } from 'flingbox/app';`;
  const uses = [
    'Simulation.prototype.hash()',
    'Camera.prototype.center',
    'createUnits().toMeters({ x: 1, y: 1 })',
    'mountSandbox(document.body)',
  ];
  writeFiles(project, {
    'entries.mjs': `${imports} console.log([Simulation, Camera, createUnits, mountSandbox].map((one) => typeof one).join());`,
    'entries.ts': `${imports}\n${uses.map((use) => `${use} satisfies number;`).join('\n')}`,
  });
  expect(inProject('entries.mjs').stdout.trim()).toBe('function,function,function,function');
  const { stdout } = inProject(
    resolve('node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'entries.ts',
  );
  // One error for each wrong use, and no other: an entry with no types would give none, or another kind.
  expect(stdout.match(/TS\d+/g)).toEqual(Array(4).fill('TS1360'));
});

test('mountSandbox and the own-game example run in the project’s own Vite page', async () => {
  cpSync('examples/own-game', project, { recursive: true });
  writeFiles(project, {
    'index.html': `${readFileSync('examples/own-game/index.html', 'utf8')}<div style="height: 300px"></div><script type="module" src="./mount.js"></script>`,
    'mount.js': `import { mountSandbox } from 'flingbox/app';
      mountSandbox(document.querySelector('div'), { scene: 'platformer' }).then((handle) => (window.flingbox = handle));`,
  });
  expect(inProject('node_modules/vite/bin/vite.js', 'build', '--base', './').status).toBe(0);
  const site = await serveFolder(join(project, 'dist'));
  onTestFinished(site.close);
  const app = await open(site.url);
  await app.ticks(10);
  // A link would lead to this page, which cannot open it.
  const named = (name) => app.page.getByRole('button', { name, includeHidden: true }).count();
  expect([await named(/^Save/), await named(/^Share/)].map(Boolean)).toEqual([true, false]);
  await app.read(() => window.flingbox.destroy());
  expect(await app.page.locator('.flingbox').count()).toBe(0);
});
