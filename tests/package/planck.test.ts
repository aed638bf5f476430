import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const IMPORTS_PLANCK = /(from|import)\s*\(?["']planck["']/;
const LICENCE = readFileSync('node_modules/planck/LICENSE.txt', 'utf8').trim();

function scriptsIn(folder: string): { name: string; code: string }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => ({ name, code: readFileSync(`${folder}/${name}`, 'utf8') }));
}

test.each(['dist/lib', 'dist/site'])('each planck in %s is swapped, and has its licence', (folder) => {
  const copies = scriptsIn(folder).filter(({ code }) => code.includes('revolute-joint'));
  // One runs in the page, one in the level check's worker, and one is the text of an exported game.
  expect(copies).toHaveLength(3);
  const running = copies.filter(({ code }) => !code.includes('<!doctype html>'));
  expect(running.map(({ code }) => code.includes(LICENCE))).toEqual([true, true]);
  // planck keeps the functions in variables, where our drawing code calls them.
  expect(
    copies.filter(({ code }) => /=\s*Math\.(sin|cos|atan2)[,;]/.test(code)).map(({ name }) => name),
  ).toEqual([]);
});

test("only the adapters import the caller's planck", () => {
  const importers = scriptsIn('dist/lib').filter(({ code }) => IMPORTS_PLANCK.test(code));
  expect(importers.map(({ name }) => name)).toEqual(['physics-adapters.js']);
});
