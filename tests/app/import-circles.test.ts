import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { noImportCircles } from '../../build/no-import-circles.js';
import { folderWith } from '../support/command.js';

test('the linter names a circle that runs through a type, an export and a lazy import', async () => {
  const cwd = folderWith({
    'a.ts': "import type { B } from './b.js';",
    'b.ts': "export * from './c.js';",
    'c.ts': "export const load = () => import('./a.js');",
    'outside.ts': "import './a.js';",
  });
  const overrideConfig = {
    files: ['*.ts'],
    languageOptions: { parser: tseslint.parser },
    plugins: { local: { rules: { circles: noImportCircles } } },
    rules: { 'local/circles': 'error' },
  };
  const results = await new ESLint({ cwd, overrideConfigFile: true, overrideConfig }).lintFiles('*.ts');
  expect(
    results.flatMap(({ messages }) => messages.map(({ message }) => message.split(': ')[1])).sort(),
  ).toEqual(['a.ts → b.ts → c.ts → a.ts', 'b.ts → c.ts → a.ts → b.ts', 'c.ts → a.ts → b.ts → c.ts']);
});
