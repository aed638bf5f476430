// Hands the islands that have no joints to the packed solver, which changes no bit of planck's results.
import { join } from 'node:path';
import { normalizePath } from 'vite';
import { applyPatches, type Patch } from './syntax.js';

const SOLVER = normalizePath(join(import.meta.dirname, 'packed/solver.ts'));
const HAND_OVERS: Patch[] = [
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
  const patched = applyPatches(code, HAND_OVERS);
  return `import { solvePositions, solveVelocities } from ${JSON.stringify(SOLVER)}; ${patched}`;
}
