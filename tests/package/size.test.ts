import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useApp } from '../support/app.js';
import { gzippedKilobytes, scriptsOf } from '../support/script-size.js';

const open = useApp();

test('the camera is one file of at most 5 KB gzipped', () => {
  expect(readFileSync('dist/lib/camera.js', 'utf8')).not.toMatch(/\bimport\b/);
  expect(gzippedKilobytes(['dist/lib/camera.js'])).toBeLessThanOrEqual(5);
});

test('the app plays after at most 250 KB of gzipped scripts, with no editor, plots or Tiled reader', async () => {
  const scripts = await scriptsOf(await open());
  expect(gzippedKilobytes(scripts)).toBeLessThanOrEqual(250);
  const code = scripts.map((file) => readFileSync(file, 'utf8')).join();
  const marks = { planck: 'm_toiCount', editor: 'Select something', plots: 'u-legend', tiled: 'firstgid' };
  expect(Object.keys(marks).filter((part) => code.includes(marks[part]))).toEqual(['planck']);
});
