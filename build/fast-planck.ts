// Makes the bundled planck faster without changing one bit of its results.
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { replaceOnce } from './syntax.js';

/**
 * planck makes its scratch vectors as `{ x, y }` literals. V8 gives all such literals in a program one layout,
 * and once any of them holds something that is not a number, every write of a coordinate allocates.
 */
export function useOwnVectors(code: string): string {
  return replaceOnce(
    code,
    'function vec2(x2, y) { return { x: x2, y };',
    'function vec2(x2, y) { return new Vec2(x2, y);',
  );
}

const SOLVER = normalizePath(join(import.meta.dirname, 'packed/solver.ts'));
const HAND_OVERS = [
  [
    'for (var i = 0; i < this.m_contacts.length; ++i) { var contact = this.m_contacts[i]; contact.initConstraint(step);',
    'var packed = solveVelocities(this, step, SettingsInternal); if (!packed) { $&',
  ],
  ['contact.storeConstraintImpulses(step); }', '$& }'],
  [
    'var positionSolved = false; for (var i = 0;',
    'var positionSolved = packed && solvePositions(this, step, SettingsInternal); if (!packed) for (var i = 0;',
  ],
];

export function usePackedSolver(code: string): string {
  const patched = HAND_OVERS.reduce((text, [known, patch]) => replaceOnce(text, known, patch), code);
  return `import { solvePositions, solveVelocities } from ${JSON.stringify(SOLVER)}; ${patched}`;
}
