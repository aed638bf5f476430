import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { portablePlanck } from '../../build/portable-planck.js';

/** Milliseconds. No case comes near it on any machine, so a child that is silent this long hangs. */
const SILENCE = 60_000;

/** Node alone would load planck as it is published, without the patches that ship. */
async function bundle(script, outDir) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [portablePlanck()],
    ssr: { noExternal: true },
    build: {
      ssr: `tests/soak/${script}`,
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      rolldownOptions: { output: { entryFileNames: 'child.mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  });
  return join(outDir, 'child.mjs');
}

function run(file, args) {
  const child = spawn(process.execPath, [
    '--max-old-space-size=512',
    '--expose-gc',
    file,
    ...args.map(String),
  ]);
  const watchdog = setTimeout(() => child.kill('SIGKILL'), SILENCE);
  const reports = [];
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  createInterface(child.stdout).on('line', (line) => {
    reports.push(JSON.parse(line));
    watchdog.refresh();
  });
  return new Promise((resolve, reject) => {
    child.on('close', (code, signal) => {
      clearTimeout(watchdog);
      if (code === 0) resolve(reports);
      else reject(new Error(`Ended by ${signal ?? code} after ${JSON.stringify(reports.at(-1))}\n${errors}`));
    });
  });
}

/**
 * Runs a script of this folder with a heap of 512 MB, where a hang or a crash cannot take the tests along.
 * It prints a JSON line for each case that it finishes, and this resolves to them.
 */
export async function reportsOf(script, ...args) {
  const folder = mkdtempSync(join(tmpdir(), 'flingbox-child-'));
  try {
    return await run(await bundle(script, folder), args);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
