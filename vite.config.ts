import type { Rolldown, UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { ADAPTER_CHUNKS } from './build/adapter-chunks.ts';
import { CHECKS } from './build/inner-bundle.ts';
import { devRelay } from './build/dev-relay.ts';
import { playerScript } from './build/player-script.ts';
import { portablePlanck } from './build/portable-planck.ts';
import { runtimeChunk } from './build/runtime-chunk.ts';
import { searchWorker } from './build/search-worker.ts';
import { smallPixi } from './build/small-pixi.ts';
import manifest from './package.json' with { type: 'json' };

const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

function library(
  entry: Record<string, string>,
  external: string[],
  output: Rolldown.OutputOptions = {},
): UserConfig['build'] {
  return {
    outDir: 'dist/lib',
    emptyOutDir: false,
    minify: false,
    target: 'es2022',
    lib: { entry, formats: ['es'] },
    rolldownOptions: {
      checks: CHECKS,
      // An import with a query, such as a style sheet's `?inline`, means nothing to another bundler.
      external: (id) =>
        id.startsWith('node:') ||
        (!id.includes('?') && external.some((name) => id === name || id.startsWith(`${name}/`))),
      output: { chunkFileNames: 'chunks/[name]-[hash].js', minify: false, ...output },
    },
  };
}

/** By `--mode`. The camera and the adapters are built apart, so that neither needs the rest. */
const BUILDS: Record<string, UserConfig['build']> = {
  production: {
    outDir: 'dist/site',
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: CHECKS },
  },
  library: library(
    {
      index: 'src/index.ts',
      game: 'src/game/index.ts',
      online: 'src/online/index.ts',
      app: 'src/app/index.ts',
      cli: 'src/cli/main.ts',
    },
    dependencies.filter((name) => name !== 'planck'),
  ),
  camera: library({ camera: 'src/camera/index.ts' }, [], { minify: true }),
  physics: library({ physics: 'src/physics/index.ts' }, dependencies, ADAPTER_CHUNKS),
};

export default defineConfig(({ mode }) => ({
  base: './',
  // The adapters work on the caller's own planck.
  plugins:
    mode === 'physics'
      ? []
      : [
          portablePlanck(),
          mode === 'production' && smallPixi(),
          mode === 'library' && runtimeChunk(),
          playerScript(),
          searchWorker(),
          devRelay(),
        ],
  // The files in public/ are imported, so that they also reach projects that bundle `flingbox/app`.
  publicDir: false,
  // The examples import the package by name. Here that means its sources, which need no build.
  resolve: { alias: [{ find: /^flingbox(\/\w+)?$/, replacement: `${import.meta.dirname}/src$1/index.ts` }] },
  build: BUILDS[mode],
  test: {
    // Node would otherwise load planck itself, without the plugin.
    server: { deps: { inline: [/\/planck\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          // Vitest would leave one core idle, which on two is half.
          maxWorkers: '100%',
          // Each file would otherwise load and warm up planck again, which is a third of the time.
          isolate: false,
          sequence: { groupOrder: 1 },
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/{browser,package,fixtures}/**'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/{browser,package}/*.test.ts'],
          // Chromium draws in software on a machine with no GPU, so each page needs a core.
          maxWorkers: 2,
          testTimeout: 120_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
}));
