// Usage: npm run bench -- [chase] [pile] [drawing] [load] [map] [--json]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { drawingRows, firstLoad } from './browser.js';
import { bundle } from './bundle.js';
import { chaseRows } from './chase.js';
import { pileRows } from './pile.js';

const named = process.argv.slice(2).filter((word) => word !== '--json');
await bundle('subject');
const CASES = {
  chase: chaseRows,
  pile: pileRows,
  drawing: drawingRows,
  load: firstLoad,
  // In a process of its own, since it measures memory.
  map: () =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, `${import.meta.dirname}/map.ts`], {
        encoding: 'utf8',
      }),
    ),
};

const results: Record<string, unknown> = {
  machine: `${cpus().length} x ${cpus()[0].model}, Node ${process.version}`,
};
for (const [name, run] of Object.entries(CASES))
  if (!named.length || named.includes(name)) results[name] = await run();
if (process.argv.includes('--json')) console.log(JSON.stringify(results, null, 2));
else {
  for (const [name, result] of Object.entries(results)) {
    console.log(name);
    console.table(result);
  }
}
