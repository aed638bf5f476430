// Runs the test of docs/routes.md exactly as it is printed.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

const [, code] = /```ts\n(.*?)```/s.exec(readFileSync('docs/routes.md', 'utf8'));
const file = resolve('test-results/routes-page.ts');
mkdirSync('test-results', { recursive: true });
writeFileSync(file, code);
await import(file);
