import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

test('the camera is one file of at most 5 KB gzipped', () => {
  const code = readFileSync('dist/lib/camera.js', 'utf8');
  expect(code).not.toMatch(/\bimport\b/);
  expect(gzipSync(code).length).toBeLessThanOrEqual(5000);
});
