// Slips in a game's own rules that would otherwise do nothing, in silence.
import { FlingboxError } from '../../error.js';
import { nearest, suggestion } from '../../options.js';
import type { Rule } from './rule.js';

const HOOKS = ['start', 'before', 'after'];
const FIELDS = ['name', 'version', ...HOOKS];

/** Its own fields, and the methods of its class. */
function membersOf(rule: object): [string, unknown][] {
  const parent = Object.getPrototypeOf(rule) as object | null;
  if (!parent) return Object.entries(rule);
  const own = Object.entries(Object.getOwnPropertyDescriptors(rule)).filter(([key]) => key !== 'constructor');
  return [...own.map(([key, { value }]): [string, unknown] => [key, value]), ...membersOf(parent)];
}

/** A function that is no hook is a helper if another of the rule's functions names it. */
function checkMembers(rule: Rule): void {
  const members = membersOf(rule);
  for (const [key, value] of members) {
    if (FIELDS.includes(key) || (typeof value !== 'function' && key !== 'state' && !nearest(key, FIELDS)))
      continue;
    const others = members.filter(([name, other]) => name !== key && typeof other === 'function');
    const source = others.map(([, other]) => String(other)).join();
    if (source.includes(`.${key}`) || source.includes('this[')) continue;
    const fault = typeof value === 'function' ? 'is never called' : 'is never read';
    const names = nearest(key, FIELDS) ? FIELDS : HOOKS;
    throw new FlingboxError(`rule "${rule.name}": ${key} ${fault}. ${suggestion(key, names)}`);
  }
}

/** A list that a program without types may have got wrong. */
export function checkRules(rules: readonly Rule[]): void {
  if (!Array.isArray(rules)) throw new FlingboxError('rules must be a list');
  const names = new Set<string>();
  rules.forEach((rule: Rule, at) => {
    const { name, version = 1 } = rule ?? {};
    if (typeof rule !== 'object' || typeof name !== 'string' || !name || name.length > 200)
      throw new FlingboxError(`rules[${at}] needs a name of 1 to 200 characters`);
    if (names.has(name)) throw new FlingboxError(`two rules are called "${name}"`);
    names.add(name);
    if (!Number.isFinite(version)) throw new FlingboxError(`rule "${name}": version must be a number`);
    const wrong = HOOKS.find((key) => !['undefined', 'function'].includes(typeof rule[key as keyof Rule]));
    if (wrong) throw new FlingboxError(`rule "${name}": ${wrong} must be a function`);
    checkMembers(rule);
  });
}

function holds(holder: unknown, value: unknown): boolean {
  if (holder === value) return true;
  return typeof holder === 'object' && !!holder && Object.values(holder).some((part) => holds(part, value));
}

/** A short arrow function returns whatever its last expression gave, so only what looks like the state is refused. */
export function checkResult(result: unknown, state: unknown): void {
  if (result === null || typeof result !== typeof state || Array.isArray(result) !== Array.isArray(state))
    return;
  const fields = typeof state === 'object' && !Array.isArray(state) ? Object.keys(state ?? {}) : [];
  if (holds(state, result) || (fields.length && !fields.some((field) => field in (result as object)))) return;
  throw new FlingboxError(
    'it returned a new state, which is not used. Have start return an object, and change that in place',
  );
}
