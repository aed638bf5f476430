import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useApp } from '../support/app.js';
import { folderWith } from '../support/command.js';
import { gzippedKilobytes, scriptsOf } from '../support/script-size.js';

const open = useApp();

/** By the paths of their modules. */
const PARTS = {
  planck: /\/node_modules\/planck\//,
  editor: /\/src\/editor\/(editor\.ts|tools\/)/,
  plots: /\/node_modules\/uplot\//,
  tiled: /\/src\/levels\/tiled\/|\/node_modules\/@rgrove\/parse-xml\//,
};

/** The modules in each of the site's scripts. A script's name holds its hash, so a second build gives the same names. */
async function modulesByScript() {
  vi.stubEnv('NODE_ENV', 'production');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { output } = await build({ mode: 'production', logLevel: 'warn', build: { write: false } });
  const chunks = output.filter(({ type }) => type === 'chunk');
  return new Map(chunks.map(({ fileName, moduleIds }) => [`dist/site/${fileName}`, moduleIds]));
}

const partsIn = (modules) => Object.keys(PARTS).filter((part) => modules.some((id) => PARTS[part].test(id)));

test('the camera is one file of at most 5 KB gzipped', () => {
  expect(readFileSync('dist/lib/camera.js', 'utf8')).not.toMatch(/\bimport\b/);
  expect(gzippedKilobytes(['dist/lib/camera.js'])).toBeLessThanOrEqual(5);
});

test.each([
  ['createDragger', false],
  ['addScene', true],
])('a bundle with %s from the adapters holds the scene’s schema: %s', async (name, holds) => {
  const root = folderWith({
    'main.js': `export { ${name} } from ${JSON.stringify(resolve('dist/lib/physics.js'))};`,
  });
  const lib = { entry: 'main.js', formats: ['es'] };
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  expect(output[0].moduleIds.some((id) => id.includes('/zod/'))).toBe(holds);
});

test('the app plays after at most 330 KB of gzipped scripts, with no editor, plots or Tiled reader', async () => {
  const modules = await modulesByScript();
  const scripts = await scriptsOf(await open());
  expect(gzippedKilobytes(scripts)).toBeLessThanOrEqual(330);
  expect(
    scripts.filter((script) => !modules.has(script)),
    'dist/site is out of date',
  ).toEqual([]);
  expect(partsIn([...modules.values()].flat())).toEqual(Object.keys(PARTS));
  expect(partsIn(scripts.flatMap((script) => modules.get(script)))).toEqual(['planck']);
});
