import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeOut } from '../../src/cli/out-file.js';
import { Recorder } from '../../src/index.js';
import { folderWith } from '../support/command.js';
import { sceneWith } from '../support/play.js';

const RECORDING = JSON.stringify(new Recorder(sceneWith([])).recording());

test.each([
  ['a recording', JSON.stringify({ format: 'flingbox-level', version: 1, map: 'a.tmx' })],
  ['a recording', JSON.stringify({ note: { format: 'flingbox-recording' } })],
  ['a recording', 'null'],
  ['a recording', 'Notes on "format": "flingbox-recording"'],
  ['an exported game', '<title>Mine</title><h1>Made with Flingbox</h1>'],
  ['an exported game', '<meta name="generator" content="Flingbox"><title>Mine</title>'],
  ['an exported game', RECORDING],
])('%s does not replace %s', async (kind, text) => {
  const path = `${folderWith({ out: text })}/out`;
  await expect(writeOut(path, kind, 'new')).rejects.toThrow(`would overwrite ${path}, which is not ${kind}`);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('a recording replaces an earlier one, and an empty file', async () => {
  for (const text of [RECORDING, `\ufeff${RECORDING}\r\n`, '']) {
    const path = `${folderWith({ out: text })}/out`;
    await writeOut(path, 'a recording', 'new');
    expect(readFileSync(path, 'utf8')).toBe('new');
  }
});

test('a recording does not take the place of a level file that is yet to be made', async () => {
  const path = `${folderWith({})}/a.flingbox.json`;
  await expect(writeOut(path, 'a recording', RECORDING)).rejects.toThrow("a level file's name");
  expect(existsSync(path)).toBe(false);
});
