import type { Rule } from './public/rule.js';

/** Raise it with any change that alters the result of a recording. */
export const RULES_VERSION = 3;

/** How recordings and saves name one of a game's own rules. They never hold its code. */
export type RuleStamp = { name: string; version: number };

export function stampsOf(rules: readonly Rule[]): RuleStamp[] {
  return rules.map(({ name, version = 1 }) => ({ name, version }));
}

/** A sentence on how the rules that something was `made` with differ from those that are `given`. Undefined if they do not. */
export function changeOfRules(made: readonly RuleStamp[], given: readonly RuleStamp[]): string | undefined {
  const missing = made.find(({ name }) => !given.some((one) => one.name === name));
  if (missing) return `It was made with the rule ${JSON.stringify(missing.name)}, which is missing`;
  for (const { name, version } of given) {
    const old = made.find((one) => one.name === name);
    if (!old) return `It was made without the rule ${JSON.stringify(name)}`;
    if (old.version !== version)
      return `It was made with version ${old.version} of the rule ${JSON.stringify(name)}, which now has version ${version}`;
  }
  return made.some(({ name }, at) => name !== given.at(at)?.name)
    ? 'It was made with its rules in another order'
    : undefined;
}
