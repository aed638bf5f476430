import { build } from 'vite';
import { portablePlanck } from '../build/portable-planck.js';

/** Bundles one of the benchmarks' modules as the package is bundled, and returns the result's path. */
export async function bundle(name: string): Promise<string> {
  const outDir = `${import.meta.dirname}/dist/${name}`;
  const lib = { entry: { [name]: `${import.meta.dirname}/${name}.ts` }, formats: ['es' as const] };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [portablePlanck()],
    build: { lib, outDir, minify: false, target: 'es2022', rolldownOptions: { external: ['ws'] } },
  });
  return `${outDir}/${name}.js`;
}
