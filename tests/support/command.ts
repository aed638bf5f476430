import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const BUILT = resolve('dist/lib/cli.js');

export function flingbox(args, program = BUILT) {
  return spawnSync(process.execPath, [program, ...args], { encoding: 'utf8', timeout: 60_000 });
}

/** Starts the server for the length of the test, and resolves to its address. */
export function serve(args, program = BUILT, { port = '0', stop = undefined } = {}) {
  const child = spawn(process.execPath, [program, ...args, '--port', port]);
  stop?.addEventListener('abort', () => child.kill());
  onTestFinished(() => void child.kill());
  return new Promise((done, fail) => {
    child.stdout.on('data', (text) => done(/(http|ws):\S+/.exec(text)?.[0]));
    child.on('exit', (code) => fail(new Error(`flingbox ended with ${code}: ${child.stderr.read()}`)));
  });
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder that lasts for the length of the test. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'flingbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}
