// `flingbox/physics` as its users get it: one bundle, on an unpatched planck of each version that it admits.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

const require = createRequire(import.meta.url);

const [{ output }] = await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    write: false,
    minify: false,
    lib: { entry: 'src/physics/index.ts', formats: ['cjs'] },
    rolldownOptions: { external: ['planck'] },
  },
});

/** Its `code` and `moduleIds`. */
export const [bundle] = output;

function adaptersOn(planck) {
  const exports = {};
  new Function('exports', 'require', bundle.code)(exports, () => planck);
  return exports;
}

/** Each has all of planck's exports, and the adapters'. */
export const KITS = ['planck', 'planck-1.4'].map((name) => ({
  ...require(name),
  ...adaptersOn(require(name)),
  version: JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version,
}));
