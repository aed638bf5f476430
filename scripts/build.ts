// Builds the static site and the package's entries into dist/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

async function writeTypes(): Promise<void> {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const child = spawn(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error('tsc could not write the types');
}

async function writeScripts(): Promise<void> {
  for (const mode of ['production', 'library', 'camera', 'physics']) await build({ mode, logLevel: 'warn' });
  chmodSync('dist/lib/cli.js', 0o755);
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([writeTypes(), writeScripts()]);
