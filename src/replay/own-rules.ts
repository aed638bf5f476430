// A recording holds no code, only the names and versions of the game's own rules that it was made with.
import { FlingboxError } from '../error.js';
import type { Rule } from '../rules/public/rule.js';
import { changeOfRules, RULES_VERSION, stampsOf } from '../rules/version.js';
import type { Tape } from './tape.js';

export function checkHasRules({ ownRules }: Tape, rules: readonly Rule[]): void {
  const missing = ownRules.filter(({ name }) => !rules.some((rule) => rule.name === name));
  if (!missing.length) return;
  const names = missing.map(({ name, version }) => `${JSON.stringify(name)} (version ${version})`).join(', ');
  throw new FlingboxError(
    `this recording was made with the ${missing.length > 1 ? 'rules' : 'rule'} ${names}, which ${missing.length > 1 ? 'are' : 'is'} missing. Play it with replay(recording, { rules })`,
  );
}

function causeOf(tape: Tape, rules: readonly Rule[], isOtherScene: boolean): string {
  if (tape.rules !== RULES_VERSION) {
    const versions = `It was made under version ${tape.rules} of the simulation's rules, and this release has version ${RULES_VERSION}`;
    return tape.rules < RULES_VERSION
      ? `${versions}. CHANGELOG.md says what has changed, and how to store it anew`
      : versions;
  }
  const changed = changeOfRules(tape.ownRules, stampsOf(rules));
  if (changed) return changed;
  if (isOtherScene) return 'It was played in another scene than the one that it was made in';
  return rules.length
    ? 'Its scene or inputs have been changed since, or one of its rules has changed or keeps something outside its state'
    : 'The rules are the same, so its scene or inputs have been changed since';
}

export function explainDifference(
  tick: number,
  tape: Tape,
  rules: readonly Rule[] = [],
  isOtherScene = false,
): string {
  return `The replay first differs from the recording at tick ${tick}. ${causeOf(tape, rules, isOtherScene)}.`;
}
