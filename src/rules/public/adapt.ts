// Lets the tick run rules that are written against the public world.
import { copyJson } from '../../encoding/plain-data.js';
import { FlingboxError, messageOf } from '../../error.js';
import type { CoreRule, SimWorld } from '../../sim/world.js';
import { checkJson } from './arguments.js';
import { createRuleWorld, type Search, type Turn } from './rule-world.js';
import type { Rule, RuleWorld } from './rule.js';

type Phase = NonNullable<Turn['phase']>;

const PHASES: Phase[] = ['start', 'before', 'after'];

/** Returns a function that gives `work` the rule's view of a world, for the length of one call. */
function turnsOf(
  name: string,
  search: Search,
): <T>(world: SimWorld, phase: Phase, work: (view: RuleWorld) => T) => T {
  const views = new WeakMap<SimWorld, { view: RuleWorld; turn: Turn }>();
  return (world, phase, work) => {
    let known = views.get(world);
    if (!known) {
      const turn = {};
      views.set(world, (known = { turn, view: createRuleWorld(world, name, turn, search) }));
    }
    known.turn.phase = phase;
    try {
      return work(known.view);
    } finally {
      known.turn.phase = undefined;
    }
  };
}

/** For a rule of Flingbox's own, whose state is an object and which changes nothing that it is given. */
export function adaptAct<State>(rule: Rule<State>): CoreRule<State> {
  const withTurn = turnsOf(rule.name, 'find');
  const start = rule.start?.bind(rule);
  return {
    name: rule.name,
    start: start && ((world) => withTurn(world, 'start', start)),
    before:
      rule.before &&
      ((world, state, input) => withTurn(world, 'before', (view) => rule.before?.(view, state, input))),
    after:
      rule.after &&
      ((world, state, events) => withTurn(world, 'after', (view) => rule.after?.(view, state, events))),
  };
}

/** For the user's rule at this place in their list. It gets copies, and any fault comes with its name and the tick. */
export function adaptOwnRule(rule: Rule, index: number): Required<Omit<CoreRule, 'version'>> {
  const withTurn = turnsOf(rule.name, 'findAll');
  function guarded(world: SimWorld, phase: Phase, work: (view: RuleWorld, state: unknown) => unknown): void {
    try {
      const result = withTurn(world, phase, (view) => work(view, world.ownStates[index]));
      if (result instanceof Promise) throw new FlingboxError('a rule cannot be async');
      checkJson(phase === 'start' ? result : world.ownStates[index], 'state');
      // A rule may return one constant to every simulation.
      if (phase === 'start') world.ownStates[index] = structuredClone(result);
    } catch (error) {
      const when = phase === 'start' ? 'in start, at tick 0' : `in ${phase}, at tick ${world.state.tick + 1}`;
      throw new FlingboxError(`rule "${rule.name}", ${when}: ${messageOf(error)}`, { cause: error });
    }
  }
  return {
    name: rule.name,
    start: (world) => guarded(world, 'start', (view) => rule.start?.(view)),
    before: (world, _, input) =>
      rule.before && guarded(world, 'before', (view, state) => rule.before?.(view, state, copyJson(input))),
    after: (world, _, events) =>
      rule.after && guarded(world, 'after', (view, state) => rule.after?.(view, state, copyJson(events))),
  };
}

/** A list that a program without types may have got wrong. */
export function checkRules(rules: readonly Rule[]): void {
  if (!Array.isArray(rules)) throw new FlingboxError('rules must be a list');
  const names = new Set<string>();
  rules.forEach((rule: Partial<Rule> | undefined, at) => {
    const { name, version = 1 } = rule ?? {};
    if (typeof name !== 'string' || !name || name.length > 200)
      throw new FlingboxError(`rules[${at}] needs a name of 1 to 200 characters`);
    if (names.has(name)) throw new FlingboxError(`two rules are called "${name}"`);
    names.add(name);
    if (!Number.isFinite(version)) throw new FlingboxError(`rule "${name}": version must be a number`);
    const wrong = PHASES.find((key) => !['undefined', 'function'].includes(typeof rule?.[key]));
    if (wrong) throw new FlingboxError(`rule "${name}": ${wrong} must be a function`);
    // In a rule that has one of the three, any other function may be its helper.
    const [unused] = Object.entries(rule ?? {}).find(([, value]) => typeof value === 'function') ?? [];
    if (unused && !PHASES.some((key) => rule?.[key]))
      throw new FlingboxError(`rule "${name}": ${unused} is never called. Use start, before or after`);
  });
}
