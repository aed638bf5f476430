import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Milliseconds. No case comes near it on any machine, so a child that is silent this long hangs. */
const SILENCE = 60_000;

/**
 * Runs a script of this folder with a heap of 512 MB, where a hang or a crash cannot take the tests along.
 * It prints a JSON line for each case that it finishes, and this resolves to them.
 */
export function reportsOf(script, ...args) {
  const flags = ['--max-old-space-size=512', '--import', 'tsx'];
  const child = spawn(process.execPath, [...flags, `tests/soak/${script}`, ...args.map(String)]);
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
