// A user's bundler makes one file for each set of lazy parts that share some code, and every file costs bytes.
// If each part imports all of the runtime, which is there before it anyway, they share the same code.
import { basename, join } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const sourceOf = (path: string): string => normalizePath(join(import.meta.dirname, '../src', path));
const GAME = sourceOf('runtime/game.ts');
/** It must run with no browser, and so with no pixi. */
const HEADLESS = sourceOf('index.ts');

function importsOf(id: string, modules: Pick<Rolldown.PluginContext, 'getModuleInfo'>): Set<string> {
  const found = new Set([id]);
  for (const each of found)
    for (const imported of modules.getModuleInfo(each)?.importedIds ?? []) found.add(imported);
  return found;
}

export function runtimeChunk(): Plugin {
  return {
    name: 'runtime-chunk',
    renderChunk(code, chunk, _options, { chunks }) {
      const game = Object.values(chunks).find(({ moduleIds }) => moduleIds.includes(GAME));
      if (!game) throw new Error(`no chunk holds ${GAME}`);
      const headless = importsOf(HEADLESS, this);
      const parts = [...importsOf(GAME, this)]
        .filter((id) => !headless.has(id))
        .flatMap((id) => this.getModuleInfo(id)?.dynamicallyImportedIds ?? [])
        .filter((id) => !headless.has(id));
      const isPart = parts.some((id) => chunk.moduleIds.includes(id));
      return isPart ? `import './${basename(game.fileName)}';\n${code}` : null;
    },
  };
}
