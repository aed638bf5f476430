// Gives the planck that Flingbox bundles the same results on every JavaScript engine.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, parseAst, type Plugin, type Rolldown, transformWithOxc } from 'vite';
import exactMath from './exact-math.json' with { type: 'json' };
import { type Node, nodesOf } from './syntax.js';

const FOLDER = normalizePath(join(dirname(createRequire(import.meta.url).resolve('planck')), '..'));
export const PLANCK = `${FOLDER}/dist/planck.mjs`;
/** A bundler can drop the classes that nothing uses from the sources, but not from the published file. */
const SOURCES = `${FOLDER}/src/index.ts`;
const TRIG = normalizePath(join(import.meta.dirname, '../src/math/trig.ts'));
const LICENCE = readFileSync(`${FOLDER}/LICENSE.txt`, 'utf8').trim();
/** It heads every built file that holds planck. */
export const NOTICE = `/*! Contains planck.js, modified by Flingbox.\n\n${LICENCE}\n*/\n`;
const SWAPPED = ['sin', 'cos', 'atan2'];

/** Names through which planck could reach an inexact function. */
const WATCHED = ['Math', 'math', 'math_random', 'random'];
/** planck exports a copy of Math with a random helper, and uses neither. Each text is allowed once. */
const UNUSED_HELPERS = [
  'math_random = Math.random;',
  'function random(min, max) {',
  'return min === max ? min : math_random() * (max - min) + min;',
  'math = Object.create(Math);',
  ...['EPSILON', 'isFinite', 'nextPowerOfTwo', 'isPowerOfTwo', 'mod', 'clamp', 'random'].map(
    (name) => `math.${name} = ${name};`,
  ),
  'Math: math,',
  'math as Math',
];

/** `sin` for `Math.sin`. */
function mathMemberOf(node: Node): string | undefined {
  if (node.type !== 'MemberExpression' || node.computed) return undefined;
  return (node.object as Node).name === 'Math' ? String((node.property as Node).name) : undefined;
}

function refuseInexact(code: string, nodes: Node[]): void {
  const allowed = UNUSED_HELPERS.filter((text) => code.includes(text)).map((text) => {
    const start = code.indexOf(text);
    return { start, end: start + text.length };
  });
  for (const node of nodes) {
    if ([...exactMath, ...SWAPPED].includes(mathMemberOf(node) ?? '')) allowed.push(node);
    const suspect =
      node.operator === '**' ||
      node.operator === '**=' ||
      node.value === 'Math' ||
      (node.type === 'Identifier' && WATCHED.includes(String(node.name)));
    if (!suspect || allowed.some(({ start, end }) => start <= node.start && node.end <= end)) continue;
    const line = code.slice(0, node.start).split('\n').length;
    const text = code.split('\n')[line - 1].trim();
    throw new Error(`planck may give different results on different engines, at line ${line}: ${text}`);
  }
}

/** Swaps each `Math.sin`, `Math.cos` and `Math.atan2` for Flingbox's, and refuses any other inexact call. */
export function makePortable(code: string): string {
  const nodes = nodesOf(parseAst(code));
  refuseInexact(code, nodes);
  const calls = nodes.filter((node) => SWAPPED.includes(mathMemberOf(node) ?? ''));
  if (!calls.length) return code;
  // From the end, so that the places of the earlier ones hold.
  const swapped = calls
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, call) => `${text.slice(0, call.start)}portable_${mathMemberOf(call)}${text.slice(call.end)}`,
      code,
    );
  const names = SWAPPED.map((name) => `${name} as portable_${name}`).join(', ');
  return `import { ${names} } from ${JSON.stringify(TRIG)}; ${swapped}`;
}

/** With the settings of planck's own build. A field that began as undefined would also make V8 box its numbers. */
async function compile(source: string, id: string): Promise<string> {
  const { code } = await transformWithOxc(source, id, {
    tsconfig: false,
    define: { ASSERT: 'false', CONSTRUCTOR_FACTORY: 'false' },
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  });
  return code;
}

const isPlanck = (id: string): boolean => id.startsWith(`${FOLDER}/`);

/** Heads each file that holds such a module with planck's licence. Call it after minifying, which drops comments. */
export function addNotice(bundle: Rolldown.OutputBundle, holdsPlanck: (id: string) => boolean): void {
  for (const file of Object.values(bundle))
    if (file.type === 'chunk' && file.moduleIds.some(holdsPlanck)) file.code = NOTICE + file.code;
}

export function portablePlanck(): Plugin {
  let entry = PLANCK;
  return {
    name: 'portable-planck',
    enforce: 'pre',
    config(_config, { command }) {
      // Unbundled, the sources would be sixty requests, and in tests each call between them would be slow.
      if (command === 'build') entry = SOURCES;
      // Pre-bundling would go around `transform`.
      return { optimizeDeps: { exclude: ['planck'] } };
    },
    // With no version in its URL, which browsers would cache for good.
    resolveId: { filter: { id: /^planck$/ }, handler: () => entry },
    transform: {
      filter: { id: /\/planck\/(dist\/planck\.mjs(\?|$)|src\/)/ },
      handler: async (code, id) => ({
        code: makePortable(id.endsWith('.ts') ? await compile(code, id) : code),
        map: { mappings: '' },
        moduleType: 'js',
        // The shapes' modules register how they collide, which planck's own world needs.
        moduleSideEffects: /\/Collide\w+\.ts$|\.mjs/.test(id),
      }),
    },
    generateBundle: (_options, bundle) => addNotice(bundle, isPlanck),
  };
}
