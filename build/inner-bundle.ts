// A second, self-contained bundle, which the main one imports as a virtual module.
import { join } from 'node:path';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { portablePlanck } from './portable-planck.js';

export const ROOT = join(import.meta.dirname, '..');

/** The inner bundles are known to take most of a build's time. */
export const CHECKS = { bundlerTimings: false };

/** Bundles `entry` and all that it would load on demand into one classic script. `name` is that of its global. */
export async function bundleScript(
  entry: string,
  name: string,
  config: Pick<InlineConfig, 'plugins' | 'define' | 'build'> = {},
): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    define: config.define,
    plugins: [portablePlanck(), config.plugins],
    build: {
      ...config.build,
      write: false,
      rolldownOptions: { checks: CHECKS },
      lib: { entry, formats: ['iife'], name },
    },
  })) as Rolldown.RolldownOutput[];
  return output;
}

/** The site and the library share one bundling. Vite loads its config anew for each, so the texts are kept in a global. */
const shared = globalThis as { flingboxBundles?: Map<string, Promise<string>> };

/** A built file is named after the last part. Some static hosts hide a name that starts with an underscore. */
export function resolvedIdOf(name: string): string {
  return `\0virtual/${name}`;
}

/** Gives `virtual:name` the code that `make` returns. */
export function virtualModule(name: string, make: () => Promise<string>): Plugin {
  const bundles = (shared.flingboxBundles ??= new Map());
  return {
    name,
    resolveId: { filter: { id: new RegExp(`^virtual:${name}$`) }, handler: () => resolvedIdOf(name) },
    load: {
      filter: { id: new RegExp(`^${resolvedIdOf(name)}$`) },
      handler() {
        if (!bundles.has(name)) bundles.set(name, make());
        return bundles.get(name);
      },
    },
    watchChange: () => void bundles.delete(name),
  };
}
