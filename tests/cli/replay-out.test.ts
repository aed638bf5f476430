import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replayFile } from '../../src/cli/replay.js';
import { inputsOf, Recorder, replay } from '../../src/index.js';
import { RULES_VERSION } from '../../src/rules/version.js';
import { folderWith } from '../support/command.js';
import { sceneWith } from '../support/play.js';

const OLD = readFileSync('tests/fixtures/formats/recording-v1.json', 'utf8');
const recorded = (rules) => JSON.stringify(new Recorder(sceneWith([]), { rules }).recording());

function commandAmong(files) {
  const folder = folderWith(files);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const at = (name) => `${folder}/${name}`;
  return {
    at,
    read: (name) => readFileSync(at(name), 'utf8'),
    store: (file, out) => replayFile(at(file), false, at(out)),
  };
}

test('--out stores the same inputs under the present rules, also a second time, and leaves the old file', async () => {
  const { read, store } = commandAmong({ 'old.json': OLD });
  expect([await store('old.json', 'runs/new.json'), await store('old.json', 'runs/new.json')]).toEqual([
    true,
    true,
  ]);
  const fresh = JSON.parse(read('runs/new.json'));
  expect(fresh).toMatchObject({ version: 2, rules: RULES_VERSION });
  expect(inputsOf(fresh)).toEqual(inputsOf(JSON.parse(OLD)));
  expect(replay(fresh).difference).toBeUndefined();
  expect(read('old.json')).toBe(OLD);
});

test.each([
  ['new.json', 'the recording itself'],
  ['soft.json', 'the recording itself'],
  ['hard.json', 'the recording itself'],
  ['old.json', 'a recording from another version'],
  ['notes.json', 'not a recording'],
])('--out does not replace %s, which is %s', async (out, what) => {
  const { at, read, store } = commandAmong({ 'old.json': OLD, 'new.json': recorded(), 'notes.json': '{}' });
  symlinkSync(at('new.json'), at('soft.json'));
  linkSync(at('new.json'), at('hard.json'));
  const before = read(out);
  await expect(store('new.json', out)).rejects.toThrow(`which is ${what}`);
  expect(read(out)).toBe(before);
});

test('a recording that needs a game’s own rules is not stored without them', async () => {
  const { at, store } = commandAmong({ 'run.json': recorded([{ name: 'mine', after() {} }]) });
  await expect(store('run.json', 'new.json')).rejects.toThrow('"mine" (version 1), which is missing');
  expect(existsSync(at('new.json'))).toBe(false);
});
