// Gives the planck that Flingbox bundles the same results on every JavaScript engine.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { normalizePath, parseAst, type Plugin, type Rolldown } from 'vite';
import exactMath from './exact-math.json' with { type: 'json' };
import { usePackedSolver } from './fast-planck.js';
import { cutIdleWork } from './lean-planck.js';
import { cutExtras } from './planck-extras.js';
import { settleLayouts } from './planck-layouts.js';
import { cutUnused } from './small-planck.js';
import { type Node, nodesOf, replaceOnce } from './syntax.js';

const FOLDER = dirname(createRequire(import.meta.url).resolve('planck'));
export const PLANCK = normalizePath(join(FOLDER, 'planck.mjs'));
const TRIG = normalizePath(join(import.meta.dirname, '../src/math/trig.ts'));
const LICENCE = readFileSync(join(FOLDER, '../LICENSE.txt'), 'utf8').trim();
/** It heads every built file that holds planck. */
export const NOTICE = `/*! Contains planck.js, modified by Flingbox.\n\n${LICENCE}\n*/\n`;
const SWAPPED = ['sin', 'cos', 'atan2'];

/** Names through which planck could reach an inexact function. */
const WATCHED = ['Math', 'math', 'math_random', 'random'];
/** planck exports a copy of Math with a random helper, and uses neither. Each text is allowed once. */
const UNUSED_HELPERS = [
  'var math_random = Math.random;',
  'function random(min, max) {',
  'return min === max ? min : math_random() * (max - min) + min;',
  'var math = Object.create(Math);',
  ...['EPSILON', 'isFinite', 'nextPowerOfTwo', 'isPowerOfTwo', 'mod', 'clamp', 'random'].map(
    (name) => `math.${name} = ${name};`,
  ),
  'Math: math,',
  'math as Math,',
];

/** `sin` for `Math.sin`. */
function mathMemberOf(node: Node): string | undefined {
  if (node.type !== 'MemberExpression' || node.computed) return undefined;
  return (node.object as Node).name === 'Math' ? String((node.property as Node).name) : undefined;
}

function swapTrig(code: string): string {
  let swapped = code;
  const missing = new Set(SWAPPED);
  // From the end, so that the places of the earlier ones hold.
  for (const node of nodesOf(parseAst(code)).sort((a, b) => b.start - a.start)) {
    const member = mathMemberOf(node);
    if (!member || !SWAPPED.includes(member)) continue;
    swapped = `${swapped.slice(0, node.start)}portable_${member}${swapped.slice(node.end)}`;
    missing.delete(member);
  }
  if (missing.size) throw new Error(`planck no longer has this: Math.${[...missing].join(', Math.')}`);
  swapped = replaceOnce(
    swapped,
    'out.c = math_cos$2(a2); out.s = math_sin$2(a2);',
    'portable_setRotation(out, a2);',
  );
  const names = [...SWAPPED, 'setRotation'].map((name) => `${name} as portable_${name}`).join(', ');
  return `import { ${names} } from ${JSON.stringify(TRIG)}; ${swapped}`;
}

function refuseInexact(code: string): string {
  const allowed = UNUSED_HELPERS.filter((text) => code.includes(text)).map((text) => {
    const start = code.indexOf(text);
    return { start, end: start + text.length };
  });
  for (const node of nodesOf(parseAst(code))) {
    if (exactMath.includes(mathMemberOf(node) ?? '')) allowed.push(node);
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
  return code;
}

/** Each step takes planck's source and returns it. The check is last, so that it covers the patches too. */
const STEPS: ((code: string) => string)[] = [
  settleLayouts,
  cutIdleWork,
  usePackedSolver,
  swapTrig,
  refuseInexact,
];

export function patchPlanck(code: string): string {
  return STEPS.reduce((patched, step) => step(patched), code);
}

/** Heads each file that holds this module with planck's licence. Call it after minifying, which drops comments. */
export function addNotice(bundle: Rolldown.OutputBundle, moduleId: string): void {
  for (const file of Object.values(bundle))
    if (file.type === 'chunk' && file.moduleIds.includes(moduleId)) file.code = NOTICE + file.code;
}

/** With `trimmed`, a build keeps only the methods that Flingbox's own sources name. */
export function portablePlanck({ trimmed = false } = {}): Plugin {
  return {
    name: 'portable-planck',
    enforce: 'pre',
    // Pre-bundling would go around `transform`.
    config: () => ({ optimizeDeps: { exclude: ['planck'] } }),
    // Always the build that the steps know, and with no version in its URL, which browsers would cache for good.
    resolveId: { filter: { id: /^planck$/ }, handler: () => PLANCK },
    transform: {
      filter: { id: /\/planck\/dist\/planck\.mjs(\?|$)/ },
      handler: (code) => ({
        code: trimmed ? cutUnused(cutExtras(patchPlanck(code))) : patchPlanck(code),
        map: { mappings: '' },
      }),
    },
    generateBundle: (_options, bundle) => addNotice(bundle, PLANCK),
  };
}
