// Finds a rule that keeps something outside its state, as GGRS's sync test does: by rolling back in every tick.
import { findNonJson } from '../../encoding/plain-data.js';
import { FlingboxError, messageOf } from '../../error.js';
import { checkOptions } from '../../options.js';
import type { SceneJson } from '../../scene/scene.js';
import type { Input } from '../input.js';
import { checkRules } from '../public/check-rules.js';
import type { Rule, RuleWorld } from '../public/rule.js';
import { Simulation } from '../simulation.js';
import { differenceBetween } from './difference.js';
import type { Saved } from './saved.js';

export type RollbackOptions = {
  /** The game's own. */
  rules?: readonly Rule[];
  /** One for each tick. */
  inputs: readonly Input[];
};
/** `tick` counts from 1, and is 0 for a rule's `start`. There is no `difference` if the rules are safe to rewind. */
export type RollbackResult = { difference?: { tick: number; reason: string } };

/** Ticks. Online play goes back about this far. */
const DEPTH = 8;
/** A rule may remember what these gave, as long as it does the same with it. */
const QUERIES = ['get', 'find', 'query', 'joint', 'tileAt', 'touching', 'raycast', 'pathTo'];

/** One call of one of a rule's functions, with all that it did to the world and the state that it left. */
type Deed = { rule: string; hook: string; did: string };
type Outcome = { saved: Saved; events: string; deeds: Deed[] };

function watched(rule: Rule, deeds: Deed[]): Rule {
  function watch(
    hook: string,
    world: RuleWorld,
    state: unknown,
    run: (world: RuleWorld) => unknown,
  ): unknown {
    const calls: unknown[] = [];
    const spy = Object.create(world) as RuleWorld;
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(world))) {
      if (typeof value !== 'function' || QUERIES.includes(name)) continue;
      const call = (...values: unknown[]): unknown => {
        const result = (value as (...values: unknown[]) => unknown)(...values);
        calls.push(JSON.stringify([name, values]));
        return result;
      };
      Object.defineProperty(spy, name, { value: call });
    }
    const result = run(spy);
    // What is not JSON is left for the simulation to refuse, by its place.
    const left = hook === 'start' ? result : state;
    deeds.push({ rule: rule.name, hook, did: JSON.stringify([calls, findNonJson(left) ?? left]) });
    return result;
  }
  return {
    name: rule.name,
    start: (world) => watch('start', world, undefined, (spy) => rule.start?.(spy)),
    before: (world, state, input) => watch('before', world, state, (spy) => rule.before?.(spy, state, input)),
    after: (world, state, events) => watch('after', world, state, (spy) => rule.after?.(spy, state, events)),
  };
}

function reasonFor(tick: number, first: Outcome, again: Outcome): string | undefined {
  if (first.saved.hash === again.saved.hash && first.events === again.events) return undefined;
  const deed = first.deeds.find(({ did }, at) => did !== again.deeds[at].did);
  return deed
    ? `The rule "${deed.rule}" did something else in ${deed.hook} when tick ${tick} was run again. It must keep all that changes in its state, and use neither Math.random nor the clock.`
    : `Tick ${tick} ended differently when it was run again, in ${differenceBetween(first.saved, again.saved) ?? 'its events'}.`;
}

/** Plays the inputs, and after each tick goes back and plays the latest ticks again. */
export function checkRollback(scene: SceneJson, options: RollbackOptions): RollbackResult {
  checkOptions('checkRollback', options, ['rules', 'inputs']);
  const { rules = [], inputs } = options;
  if (!(inputs instanceof Array))
    throw new FlingboxError('checkRollback: inputs must be a list, with an input for each tick');
  checkRules(rules);
  const deeds: Deed[] = [];
  const start = (): Simulation => new Simulation(scene, { rules: rules.map((rule) => watched(rule, deeds)) });
  const outcomeOf = (simulation: Simulation, events: unknown = []): Outcome => ({
    saved: simulation.save(),
    events: JSON.stringify(events),
    deeds: deeds.splice(0),
  });

  const other = outcomeOf(start());
  const simulation = start();
  const recent = [outcomeOf(simulation)];
  const atStart = reasonFor(0, other, recent[0]);
  if (atStart) return { difference: { tick: 0, reason: atStart } };
  for (const input of inputs) {
    recent.push(outcomeOf(simulation, simulation.step(input)));
    if (recent.length > DEPTH + 1) recent.shift();
    simulation.restore(recent[0].saved);
    for (const first of recent.slice(1)) {
      const { tick } = first.saved;
      let reason: string | undefined;
      try {
        reason = reasonFor(tick, first, outcomeOf(simulation, simulation.step(inputs[tick - 1])));
      } catch (error) {
        reason = `Tick ${tick} failed when it was run again: ${messageOf(error)}`;
      }
      if (reason) return { difference: { tick, reason } };
    }
  }
  return {};
}
