import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const IMPORTS_PLANCK = /(from|import)\s*\(?["']planck["']/;
const LICENCE = readFileSync('node_modules/planck/LICENSE.txt', 'utf8').trim();

function scriptsIn(folder: string): { name: string; code: string }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => ({ name, code: readFileSync(`${folder}/${name}`, 'utf8') }));
}

test.each(['dist/lib', 'dist/site'])('%s holds one swapped planck, with its licence', (folder) => {
  const copies = scriptsIn(folder).filter(({ code }) => code.includes('revolute-joint'));
  // The page of an exported game has one more, as text.
  const running = copies.filter(({ code }) => !code.includes('<!doctype html>'));
  expect(running.map(({ code }) => code.includes(LICENCE))).toEqual([true]);
  // planck keeps the functions in variables, where our drawing code calls them.
  expect(copies.map(({ code }) => /=\s*Math\.(sin|cos|atan2)[,;]/.test(code))).toEqual([false, false]);
});

test("only the adapters import the caller's planck", () => {
  const importers = scriptsIn('dist/lib').filter(({ code }) => IMPORTS_PLANCK.test(code));
  expect(importers.map(({ name }) => name)).toEqual(['physics-adapters.js']);
});
