import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { useApp } from '../support/app.js';
import { flingbox, folderWith, serve } from '../support/command.js';
import { objects, tmj } from '../support/tiled.js';

const open = useApp();
const CLASSIC = 'public/scenes/classic.txt';

test('--help and --version', () => {
  expect(flingbox(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('flingbox run FILE'),
  });
  expect(flingbox(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test('run prints the entities, as a table or as JSON', () => {
  const map = `${folderWith({ 'a.txt': 'P.......E' })}/a.txt`;
  const { tick, entities } = JSON.parse(flingbox(['run', map, '--ticks', '60', '--json']).stdout);
  expect([tick, entities[1].x]).toEqual([60, expect.closeTo(544 - 90, 6)]);
  expect(flingbox(['run', map, '--ticks', '60']).stdout).toMatch(/2\s+enemy\s+454\s+32/);
});

test.each([
  [['run', CLASSIC], 'run needs --ticks N'],
  [['run', CLASSIC, '--ticks', '1.5'], '--ticks must be a whole number'],
  [['run', 'gone.txt', '--ticks', '1'], 'gone.txt: no such file'],
  [['run', 'public', '--ticks', '1'], 'it is a folder'],
  [['walk', CLASSIC], '"walk" is not a command'],
  [['solve', CLASSIC], 'classic.txt: this scene has nothing to win by'],
  [['solve', CLASSIC, '--out', CLASSIC], '--out would overwrite'],
  [['--colour'], "Unknown option '--colour'"],
  [['LICENSE'], 'LICENSE, line 1, column 1'],
])('%j exits with 2', (args, message) => {
  expect(flingbox(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('it serves the app with the file open, on loopback, and nothing else', async () => {
  const folder = folderWith({ 'my room.txt': '#P.O#', 'secret.txt': 'P' });
  const url = await serve([`${folder}/my room.txt`]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect((await (await open(url)).scene()).name).toBe('my room');
  for (const path of [
    'level?path=secret.txt',
    `level?path=${folder}/secret.txt`,
    'secret.txt',
    '..%2flib/cli.js',
  ]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  const status = await new Promise((done) =>
    get(url, { headers: { host: 'example.test' } }, (reply) => done(reply.resume().statusCode)),
  );
  expect(status).toBe(403);
});

test('solve exits with 0 and writes a recording that replays, or with 1 and says how near it came', () => {
  const folder = folderWith({ 'open.txt': 'P.T.E', 'shut.txt': 'P#E' });
  const out = `${folder}/way.json`;
  const found = flingbox(['solve', `${folder}/open.txt`, '--to', 'enemy', '--out', out]);
  expect(found).toMatchObject({ status: 0, stdout: expect.stringContaining('Found a way'), stderr: '' });
  expect(flingbox(['replay', out]).stdout).toContain('The replay matches');

  const shut = flingbox(['solve', `${folder}/shut.txt`, '--to', 'enemy', '--budget', '30', '--json']);
  expect(shut.status).toBe(1);
  expect(JSON.parse(shut.stdout)).toMatchObject({
    found: false,
    ended: 'budget',
    ticks: 30,
    nearest: { y: 32 },
  });
});

test('solve and export play a bare map with the acts that the app proposes, and a level file as it is', () => {
  const things = [
    { id: 1, name: 'start', x: 32, y: 32, point: true },
    { id: 2, name: 'exit', x: 640, y: 0, width: 64, height: 64 },
  ];
  const folder = folderWith({
    'a.tmj': tmj([objects('Things', things)], { width: 12, tilesets: [] }),
    'plain.json': JSON.stringify({ format: 'flingbox-level', version: 1, map: 'a.tmj' }),
  });
  const noted = { status: 0, stderr: expect.stringContaining('"exit" as goal') };
  expect(flingbox(['solve', `${folder}/a.tmj`])).toMatchObject(noted);
  expect(flingbox(['export', `${folder}/a.tmj`, '--out', `${folder}/a.html`])).toMatchObject(noted);
  expect(readFileSync(`${folder}/a.html`, 'utf8').includes('"acts": "goal"')).toBe(true);
  expect(flingbox(['solve', `${folder}/plain.json`]).stderr).toContain('nothing to win by');
});
