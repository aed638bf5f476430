import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.js';

test('the lint step names a circle that runs through a type, an export and a lazy import', () => {
  const cwd = folderWith({
    'a.ts': "import type { B } from './b.js';",
    'b.ts': "export * from './c.js';",
    'c.ts': "export const load = () => import('./a.js');",
  });
  const args = [resolve('node_modules/.bin/depcruise'), '--config', resolve('.dependency-cruiser.json'), '.'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout).toMatch(/no-circular: a\.ts\W+b\.ts\W+c\.ts\W+a\.ts/);
}, 60_000);
