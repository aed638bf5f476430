import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buffer, json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUILT_IN_SCENES } from '../../src/app/files/built-in-scenes.js';
import { findProgram, launchChromium } from '../support/browser.js';
import type { Job, Outcome } from '../support/engine-run.js';

/** By the npm script's name, since shells have no common way to set a variable. */
const BROWSER = process.env.npm_lifecycle_event === 'test:firefox' ? 'Firefox' : 'Chromium';
/** Chromium has Node's own JavaScript engine, so the long run is kept for Firefox. */
const TICKS = BROWSER === 'Firefox' ? 3600 : 900;
const JOB: Job = { files: BUILT_IN_SCENES.map(({ file }) => file), ticks: TICKS, every: 60 };
const PAGE = `<!doctype html><script type="module">import { run } from '/run.mjs'; run('/', 'browser');</script>`;

const folder = mkdtempSync(join(tmpdir(), 'flingbox-engines-'));
const cleanUps: (() => unknown)[] = [];
const reports = new EventEmitter();
let inNode: Outcome;
let inBrowser: Outcome;

/** With no config, so that the plugin cannot make up for a library that was built without it. */
async function bundle(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias: { 'flingbox-built': resolve('dist/lib/index.js') } },
    build: {
      outDir: folder,
      emptyOutDir: false,
      minify: false,
      lib: { entry: 'tests/support/engine-run.ts', formats: ['es'], fileName: () => 'run.mjs' },
      rolldownOptions: { output: { chunkFileNames: '[name]-[hash].mjs' } },
    },
  });
}

async function serve(): Promise<string> {
  const [scripts, scenes] = [sirv(folder), sirv('public')];
  const waiting = new Map();
  const server = createServer(async (request, response) => {
    // An engine that is busy for long would find a kept connection closed.
    response.setHeader('connection', 'close');
    if (request.url?.startsWith('/swap/')) {
      const mine = { bytes: await buffer(request), response };
      const other = waiting.get(request.url);
      if (!other) return void waiting.set(request.url, mine);
      response.end(other.bytes);
      other.response.end(mine.bytes);
    } else if (request.method === 'POST') {
      reports.emit(request.url ?? '', await json(request));
      response.end();
    } else if (request.url === '/') response.setHeader('content-type', 'text/html').end(PAGE);
    else if (request.url === '/job') response.end(JSON.stringify(JOB));
    else scripts(request, response, () => scenes(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

function start(program: string, ...args: string[]): void {
  const child = spawn(program, args, { stdio: 'ignore' });
  const closed = once(child, 'close');
  child.on('exit', (code) => code && reports.emit('error', new Error(`${program} exited with ${code}`)));
  cleanUps.push(() => child.kill() && closed);
}

async function openBrowser(home: string): Promise<void> {
  if (BROWSER === 'Firefox') {
    const firefox = findProgram('FIREFOX_BIN', ['firefox-esr', 'firefox']);
    return start(
      firefox,
      '--headless',
      '--no-remote',
      '--profile',
      mkdtempSync(join(folder, 'profile-')),
      home,
    );
  }
  const browser = await launchChromium();
  cleanUps.push(() => browser.close());
  const page = await browser.newPage();
  page.on('pageerror', (error: Error) => reports.emit('error', error));
  await page.goto(home, { waitUntil: 'commit' });
}

beforeAll(async () => {
  await bundle();
  const home = await serve();
  const outcomes = Promise.all([once(reports, '/node'), once(reports, '/browser')]);
  const script = JSON.stringify(pathToFileURL(join(folder, 'run.mjs')));
  start(process.execPath, '-e', `import(${script}).then(({ run }) => run('${home}', 'node'))`);
  await openBrowser(home);
  [[inNode], [inBrowser]] = await outcomes;
  expect([inNode.error, inBrowser.error]).toEqual([undefined, undefined]);
}, 900_000);

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test.each(JOB.files)(
  `busy play in %s is the same in Node and in ${BROWSER}, which goes on from Node's bytes`,
  (file) => {
    const [expected, actual] = [inNode, inBrowser].map(({ hashes }) => hashes?.[file] ?? []);
    expect(new Set(expected).size).toBe(JOB.ticks / JOB.every + 1);
    const differing = expected.flatMap((hash, at) => (hash === actual[at] ? [] : [at * JOB.every]));
    expect(differing[0], 'the first checked tick that differs').toBeUndefined();
  },
);
