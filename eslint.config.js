import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import exactMath from './build/exact-math.json' with { type: 'json' };

/** A folder of src/ imports only from those before it. */
const LAYERS = [
  'math',
  'geometry',
  'camera',
  'encoding',
  'state',
  'tiles',
  'scene',
  'terrain',
  'levels',
  'physics',
  'sim',
  'rules',
  'animation',
  'replay',
  'online',
  'export',
  'editor',
  'route',
  'dom',
  'sound',
  'render',
  'runtime',
  'game',
  'ui',
  'app',
  'cli',
];
const WITH_DOM = ['dom', 'sound', 'render', 'runtime', 'game', 'ui', 'app'];
const SOLE_IMPORTERS = { '^planck': 'physics', '^pixi\\.js': 'render', '^zzfx': 'sound', '^node:': 'cli' };

/** Code whose results must be the same on every engine. */
const SIMULATION = LAYERS.filter(
  (layer) => ![...WITH_DOM, 'camera', 'animation', 'online', 'export', 'editor', 'cli'].includes(layer),
);
const INEXACT = [
  {
    selector: `MemberExpression[object.name='Math'][computed=false]:not([property.name=/^(${exactMath.join('|')})$/])`,
    message: 'Engines differ on it. Use math/trig.ts, math/random.ts or Math.sqrt.',
  },
  {
    selector: "Identifier[name='Math']:not(MemberExpression[computed=false] > Identifier.object)",
    message: 'Write Math.name, so that the name can be checked.',
  },
  { selector: "[operator='**'], [operator='**=']", message: 'Engines round powers differently. Multiply.' },
];

function layerRules(layer, at) {
  const barred = layer === 'camera' ? LAYERS.filter((other) => other !== 'math') : LAYERS.slice(at);
  const folders = [...barred, ...(layer === 'cli' ? WITH_DOM : [])].filter((other) => other !== layer);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${folders.join('|')})/`,
      message: `${layer}/ may not import it. See docs/architecture.md.`,
    },
    ...(layer === 'runtime'
      ? [
          {
            regex: '^(\\.\\./)+(replay/timeline|editor/)',
            message: 'A game loads neither the timeline nor the editor.',
          },
        ]
      : []),
    ...Object.entries(SOLE_IMPORTERS)
      .filter(([, owner]) => owner !== layer)
      .map(([regex, owner]) => ({ regex, message: `Only ${owner}/ imports it.` })),
    ...(['math', 'camera'].includes(layer)
      ? [{ regex: '^[^.]', message: 'The camera has no dependencies.' }]
      : []),
  ];
  const globals = WITH_DOM.includes(layer) ? [] : ['window', 'document', 'navigator', 'performance', 'Date'];
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...globals],
    },
  };
}

export default defineConfig(
  { ignores: ['**/dist', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
    },
  },
  LAYERS.map(layerRules),
  {
    files: [...SIMULATION.map((layer) => `src/${layer}/**`), 'tests/support/busy-input.ts'],
    rules: { 'no-restricted-syntax': ['error', ...INEXACT] },
  },
);
