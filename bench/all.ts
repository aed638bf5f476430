// Usage: npm run bench -- [chase] [pile] [joints] [rewind] [recorder] [pickups] [route] [online] [relay] [drawing] [load] [map] [--json] [--beside CHECKOUT]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { drawingRows, firstLoad } from './browser.js';
import { bundle } from './bundle.js';
import { chaseRows } from './chase.js';
import { jointRows } from './joints.js';
import { onlineRows, relayRows } from './online.js';
import { pickupRows } from './pickups.js';
import { pileRows } from './pile.js';
import { recorderRows } from './recorder.js';
import { rewindRows } from './rewind.js';
import { routeRows } from './route.js';

const options = { json: { type: 'boolean' }, beside: { type: 'string' } } as const;
const { values, positionals: named } = parseArgs({ options, allowPositionals: true });
const beside = values.beside && resolve(values.beside);

/** Any run also bundles that checkout's code. */
function runBeside(name: string): unknown {
  const flags = [...process.execArgv, 'bench/all.ts', name, '--json'];
  return JSON.parse(execFileSync(process.execPath, flags, { cwd: beside, encoding: 'utf8' }))[name];
}

if (beside) runBeside('nothing');
await bundle('subject');
const CASES = {
  chase: chaseRows,
  pile: pileRows,
  joints: jointRows,
  rewind: rewindRows,
  recorder: recorderRows,
  pickups: pickupRows,
  route: routeRows,
  online: onlineRows,
  relay: relayRows,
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
for (const [name, run] of Object.entries(CASES)) {
  if (named.length && !named.includes(name)) continue;
  results[name] = await run(beside);
  // The cases that take the checkout let it take turns. The rest run it straight afterwards.
  if (beside && !run.length) results[`${name}, in the other checkout`] = runBeside(name);
}
if (values.json) console.log(JSON.stringify(results, null, 2));
else {
  for (const [name, result] of Object.entries(results)) {
    console.log(name);
    console.table(result);
  }
}
