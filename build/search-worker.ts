// Gives `virtual:search-worker` the level check's worker, as one module that imports nothing.
// Bundlers disagree on how a worker is named in code, but each of them can load a module on demand.
import type { Plugin } from 'vite';
import { bundleScript, resolvedIdOf, virtualModule } from './inner-bundle.js';
import { addNotice, NOTICE } from './portable-planck.js';

const NAME = 'search-worker';

async function workerModule(): Promise<string> {
  const [script] = await bundleScript('src/app/level-check/worker.ts', 'worker');
  return `export function serve() {
${script.code.replace(NOTICE, '')}
}
export const url = import.meta.url;
if (globalThis.WorkerGlobalScope) serve();`;
}

export function searchWorker(): Plugin {
  return {
    ...virtualModule(NAME, workerModule),
    generateBundle: (_options, bundle) => addNotice(bundle, (id) => id === resolvedIdOf(NAME)),
  };
}
