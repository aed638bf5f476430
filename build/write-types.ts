// One file of types for each entry, holding only what its exports reach. So an entry names no package that it does not need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

/** Where tsconfig.build.json writes one file for each source. */
const DECLARATIONS = 'dist/declarations';
const SUBPATHS = ['camera', 'physics', 'game', 'online', 'app'];

async function declare(): Promise<void> {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const child = spawn(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error('tsc could not write the types');
}

export async function writeTypes(): Promise<void> {
  await declare();
  const bundle = await rollup({
    input: {
      index: `${DECLARATIONS}/index.d.ts`,
      ...Object.fromEntries(SUBPATHS.map((name) => [name, `${DECLARATIONS}/${name}/index.d.ts`])),
    },
    external: (id, importer) => !!importer && !id.startsWith('.') && !isAbsolute(id),
    treeshake: { moduleSideEffects: false },
    plugins: [dts()],
  });
  await bundle.write({
    dir: 'dist/types',
    chunkFileNames: 'chunks/[hash].d.ts',
    hoistTransitiveImports: false,
  });
  rmSync(DECLARATIONS, { recursive: true });
}
