import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Rot } from 'planck';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { makePortable, PLANCK } from '../../build/portable-planck.js';
import { cos, sin } from '../../src/math/trig.js';

const SOURCE = readFileSync(PLANCK, 'utf8');
const NATIVE_TRIG = /Math\.(sin|cos|atan2)\b/;

test('it swaps every sin, cos and atan2', () => {
  const patched = makePortable(SOURCE);
  expect(SOURCE).toMatch(NATIVE_TRIG);
  expect(patched).not.toMatch(NATIVE_TRIG);
});

test.each([
  'Math.pow(2, 0.5);',
  'var length = Math.hypot;',
  'Math.random();',
  'math_random();',
  'random(0, 1);',
  'math.sin(1);',
  'var root = 2 ** 0.5;',
  'root **= 2;',
  'Math["sin"](1);',
  'var { tan } = Math;',
  'var copy = Object.create(Math);',
  'globalThis.Math.exp(1);',
  'globalThis["Math"].exp(1);',
])('it refuses a planck that gains %s', (line) => {
  expect(() => makePortable(`${SOURCE}\n${line}`)).toThrow(`: ${line}`);
});

test('it lets exact functions and comments pass', () => {
  expect(() => makePortable(`${SOURCE}\nMath.floor(Math.PI); /** Math.pow, 2 ** 3 */`)).not.toThrow();
});

test('tests run on the swapped planck, and Math is left alone', () => {
  const angles = Array.from({ length: 1000 }, (_, at) => at / 7);
  expect(angles.some((angle) => sin(angle) !== Math.sin(angle))).toBe(true);
  for (const angle of angles) expect({ ...new Rot(angle) }).toEqual({ s: sin(angle), c: cos(angle) });
});

test('the dev server serves the swapped planck', async () => {
  const cacheDir = mkdtempSync(join(tmpdir(), 'flingbox-vite-'));
  const server = await createServer({
    mode: 'development',
    cacheDir,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(async () => {
    await server.close();
    rmSync(cacheDir, { recursive: true, force: true, maxRetries: 5 });
  });
  await server.listen();
  const get = (path = '') => fetch(new URL(path, server.resolvedUrls?.local[0]));
  const importer = await (await get('/src/physics/engine/world.ts')).text();
  const response = await get(/\bWorld \} from "(.+?)"/.exec(importer)?.[1]);
  const served = await response.text();
  expect(served).toMatch(/portable_sin.* from "\/src\/math\/trig\.ts"/);
  expect(served).not.toMatch(NATIVE_TRIG);
  expect(response.headers.get('cache-control')).toBe('no-cache');
});
