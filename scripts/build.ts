// Builds the static site and the package's entries into dist/.
import { chmodSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { writeTypes } from '../build/write-types.js';

async function writeScripts(): Promise<void> {
  for (const mode of ['production', 'library', 'camera', 'physics']) await build({ mode, logLevel: 'warn' });
  chmodSync('dist/lib/cli.js', 0o755);
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([writeTypes(), writeScripts()]);
