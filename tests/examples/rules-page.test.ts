// Runs the game and the tests of docs/rules.md exactly as they are printed.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const blocks = [...readFileSync('docs/rules.md', 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(
  ([, code]) => code,
);
const file = resolve('test-results/rules-page.ts');
mkdirSync('test-results', { recursive: true });
writeFileSync(
  file,
  `${blocks.join('\n')}
// @ts-expect-error The state's type is inferred, so a misspelt field is caught.
export const misspelt = (game: Simulation) => game.stateOf(stars).mised;
`,
);
await import(file);

test('the page compiles under strict types', () => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram([file], { ...options, paths: { flingbox: [resolve('src/index.ts')] } });
  const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
