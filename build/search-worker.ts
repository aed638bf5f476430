// Gives `virtual:search-worker` the level check's worker, as one module that imports nothing.
// Bundlers disagree on how a worker is named in code, but each of them can load a module on demand.
import { join } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { NOTICE, portablePlanck } from './portable-planck.js';

const ID = 'virtual:search-worker';
/** The built file is named after the last part. Some static hosts hide a name that starts with an underscore. */
const RESOLVED = '\0virtual/search-worker';

async function bundleWorker(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    root: join(import.meta.dirname, '..'),
    publicDir: false,
    logLevel: 'warn',
    plugins: [portablePlanck({ trimmed: true })],
    build: {
      write: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
      lib: { entry: 'src/app/level-check/worker.ts', formats: ['iife'], name: 'worker' },
    },
  })) as Rolldown.RolldownOutput[];
  return `export function serve() {
${output[0].code.replace(NOTICE, '')}
}
export const url = import.meta.url;
if (globalThis.WorkerGlobalScope) serve();`;
}

/** The site and the library share one bundling. Vite loads its config anew for each, so that is kept here. */
const shared = globalThis as { flingboxWorker?: Promise<string> };

export function searchWorker(): Plugin {
  return {
    name: 'search-worker',
    resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => RESOLVED },
    load: {
      filter: { id: new RegExp(`^${RESOLVED}$`) },
      handler: () => (shared.flingboxWorker ??= bundleWorker()),
    },
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.moduleIds.includes(RESOLVED)) file.code = NOTICE + file.code;
    },
    watchChange: () => void delete shared.flingboxWorker,
  };
}
