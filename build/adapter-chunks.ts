// A bundler cannot tell that making a schema has no effect, and would keep the scene's for every user of the adapters.
// In a file of its own, which package.json leaves out of `sideEffects`, it goes unless `addScene` is used.
import type { Rolldown } from 'vite';

type Modules = Rolldown.ChunkingContext;

function needsSchema(id: string, modules: Modules): boolean {
  const imported = modules.getModuleInfo(id)?.importedIds ?? [];
  return id.startsWith('zod') || imported.some((other) => needsSchema(other, modules));
}

export const ADAPTER_CHUNKS: Rolldown.OutputOptions = {
  chunkFileNames: 'physics-[name].js',
  codeSplitting: {
    groups: [
      { name: (id, modules) => (needsSchema(id, modules) ? null : 'adapters'), priority: 1 },
      { name: 'schema', test: /[\\/]src[\\/]scene[\\/]/ },
    ],
  },
};
