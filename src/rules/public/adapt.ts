// Lets the tick run rules that are written against the public world.
import { copyJson } from '../../encoding/plain-data.js';
import { FlingboxError, messageOf } from '../../error.js';
import type { CoreRule, GameWorld } from '../world.js';
import { checkJson } from './arguments.js';
import { checkResult } from './check-rules.js';
import { createRuleWorld } from './rule-world.js';
import type { Rule, RuleWorld } from './rule.js';
import { type Phase, Turn } from './turn.js';

/** Returns a function that gives `work` the rule's view of a world, for the length of one call. */
function turnsOf(
  name: string,
  isStock: boolean,
): <T>(world: GameWorld, phase: Phase, work: (view: RuleWorld, turn: Turn) => T) => T {
  const views = new WeakMap<GameWorld, { view: RuleWorld; turn: Turn }>();
  return (world, phase, work) => {
    let known = views.get(world);
    if (!known) {
      const turn = new Turn(isStock);
      views.set(world, (known = { turn, view: createRuleWorld(world, name, turn) }));
    }
    const { view, turn } = known;
    return turn.take(phase, () => work(view, turn));
  };
}

/** For a rule of Flingbox's own, whose state is an object and which changes nothing that it is given. */
export function adaptStockRule<State>(rule: Rule<State>): CoreRule<State> {
  const withTurn = turnsOf(rule.name, true);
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
  const withTurn = turnsOf(rule.name, false);
  function guarded(
    world: GameWorld,
    phase: Phase,
    work: (view: RuleWorld, state: unknown, turn: Turn) => unknown,
  ): void {
    try {
      const result = withTurn(world, phase, (view, turn) => work(view, world.ownStates[index], turn));
      if (result instanceof Promise) throw new FlingboxError('a rule cannot be async');
      checkJson(phase === 'start' ? result : world.ownStates[index], 'state');
      // A rule may return one constant to every simulation.
      if (phase === 'start') world.ownStates[index] = structuredClone(result);
      else checkResult(result, world.ownStates[index]);
    } catch (error) {
      const when = phase === 'start' ? 'in start, at tick 0' : `in ${phase}, at tick ${world.state.tick + 1}`;
      throw new FlingboxError(`rule "${rule.name}", ${when}: ${messageOf(error)}`, { cause: error });
    }
  }
  return {
    name: rule.name,
    start: (world) => guarded(world, 'start', (view) => rule.start?.(view)),
    before: (world, _, input) =>
      rule.before &&
      guarded(world, 'before', (view, state, turn) => rule.before?.(view, state, turn.lend('input', input))),
    after: (world, _, events) =>
      rule.after && guarded(world, 'after', (view, state) => rule.after?.(view, state, copyJson(events))),
  };
}
