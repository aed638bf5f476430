// Builds the static site and the package's entries into dist/.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

rmSync('dist', { recursive: true, force: true });
for (const mode of ['production', 'library', 'camera', 'physics']) await build({ mode, logLevel: 'warn' });
chmodSync('dist/lib/cli.js', 0o755);
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
