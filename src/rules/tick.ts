import type { Origin } from '../scene/origin.js';
import { hasRule } from '../scene/parts.js';
import type { Scene, StockRule } from '../scene/scene.js';
import { bomb } from './acts/bomb.js';
import type { OwnSettings } from '../scene/settings.js';
import { breakable, target } from './acts/breakable.js';
import { checkpoint } from './acts/checkpoint.js';
import { conveyor } from './acts/conveyor.js';
import { goal } from './acts/goal.js';
import { hazard } from './acts/hazard.js';
import { keys } from './acts/keys.js';
import { pickup } from './acts/pickup.js';
import { spring } from './acts/spring.js';
import { pressureSwitch } from './acts/switch.js';
import { water } from './acts/water.js';
import { reportBlasts } from './blast.js';
import { bullets } from './bullets.js';
import { moveCharacters, readyCharacters, settleCharacters } from './characters/movement.js';
import { noteModes } from './clips.js';
import { edges } from './edges.js';
import { hands } from './hands.js';
import type { TickInput } from './input.js';
import { machines, runMotors } from './machines.js';
import { adaptStockRule } from './public/adapt.js';
import type { Rule } from './public/rule.js';
import { bite } from './stock/bite.js';
import { chase } from './stock/chase.js';
import { gun, jump, walk } from './stock/controls.js';
import { fall } from './stock/fall.js';
import { patrol } from './stock/patrol.js';
import { shoot } from './stock/shoot.js';
import { slingshot } from './stock/slingshot.js';
import { spawn } from './stock/spawn.js';
import type { CoreRule, GameWorld } from './world.js';

/** What no game is without. */
const MECHANICS: CoreRule[] = [
  bullets,
  hands,
  machines,
  { name: 'characters', before: (world, _, input) => readyCharacters(world, input), after: settleCharacters },
  edges,
];
/** The checkpoint comes after the hazard, so that a death and the return are one tick. */
const ACTS: Rule[] = [
  pickup,
  keys,
  spring,
  water,
  conveyor,
  pressureSwitch,
  bomb,
  breakable,
  target,
  goal,
  hazard,
  checkpoint,
];
/** These use only the world that a game's own rules get. */
const STOCK: Rule[] = [walk, jump, gun, chase, patrol, shoot, bite, fall, spawn, ...ACTS, slingshot];

/** Listing a thousand enemies is dear, so these rules' `before` is skipped while no enemy has their setting. */
const NEEDS = new Map<Rule, (settings: OwnSettings) => boolean>([
  [patrol, ({ behaviour }) => behaviour === 'patrol'],
  [shoot, ({ shootEvery }) => shootEvery !== undefined],
]);

function coreRuleOf(rule: Rule): CoreRule {
  const [adapted, needs] = [adaptStockRule(rule), NEEDS.get(rule)];
  if (!needs) return adapted;
  /** By the list of actors, which is a new one whenever any of them changes. */
  const known = new WeakMap<readonly Origin[], boolean>();
  return {
    ...adapted,
    before(world, state, input): void {
      const { cast } = world.bodies.moving;
      if (!known.has(cast))
        known.set(
          cast,
          cast.some((one) => one.kind === 'enemy' && needs(one.settings ?? {})),
        );
      if (known.get(cast) || needs(world.settings.enemy)) adapted.before?.(world, state, input);
    },
  };
}

/** Flingbox's own rules for a scene, in the order in which they run. */
export function builtInRulesOf(scene: Scene): CoreRule[] {
  return [...MECHANICS, ...STOCK.filter(({ name }) => hasRule(scene, name as StockRule)).map(coreRuleOf)];
}

export function runTick(world: GameWorld, rules: readonly CoreRule[], input: TickInput): void {
  const states = world.state.rules;
  for (const rule of rules) rule.before?.(world, states[rule.name], input);
  runMotors(world, input);
  moveCharacters(world);
  world.notes = world.stepPhysics();
  reportBlasts(world);
  for (const rule of rules) rule.after?.(world, states[rule.name], world.events);
  world.state.tick++;
  noteModes(world.clips, world.characters.all, world.state.tick);
}
