import type { Act } from '../scene/body.js';
import { hasRule, settingsOfCharacter } from '../scene/parts.js';
import type { Origin } from '../scene/origin.js';
import type { Scene, StockRule } from '../scene/scene.js';
import { type View, viewOf } from '../scene/view.js';

/** What the controls and the camera do differently from above and from the side. */
type Handling = {
  /** Whether the up key jumps. */
  upJumps: boolean;
  /** Whether a pad that fires with no aim shoots level, rather than the way that it moves. */
  aimsLevel: boolean;
  /** Whether a small view starts no further out than the map is tall. */
  fillsHeight: boolean;
  /** The keys that move the player, as a hint names them. */
  moveKeys: string;
};

const HANDLING: Record<View, Handling> = {
  above: { upJumps: false, aimsLevel: false, fillsHeight: false, moveKeys: 'WASD' },
  side: { upJumps: true, aimsLevel: true, fillsHeight: true, moveKeys: 'A D' },
};

const actsByBodies = new WeakMap<Scene['bodies'], Set<Act | 'player'>>();

/** The acts that a scene has, and `player` if it has one. */
export function actsIn({ bodies }: Scene): ReadonlySet<Act | 'player'> {
  let acts = actsByBodies.get(bodies);
  if (acts) return acts;
  acts = new Set();
  for (const body of bodies) {
    if (body.kind === 'player') acts.add('player');
    else if (body.kind === 'prop' && body.acts) acts.add(body.acts);
  }
  actsByBodies.set(bodies, acts);
  return acts;
}

export function hasClimbing(scene: Scene): boolean {
  return viewOf(scene) === 'side' && actsIn(scene).has('ladder');
}

/** By default for any of the scene's players. The `walk` rule passes a dash on. */
export function canDash(scene: Scene, player?: Origin): boolean {
  const has = (body: Origin): boolean => body.kind === 'player' && !!settingsOfCharacter(body, scene).dash;
  return hasRule(scene, 'walk') && (player ? has(player) : scene.bodies.some(has));
}

/** Leaves out each item that is for a stock rule which the scene does without. */
export function forRulesOf<Item>(scene: Scene, items: [StockRule | undefined, Item][]): Item[] {
  return items.flatMap(([rule, item]) => (!rule || hasRule(scene, rule) ? [item] : []));
}

/** With targets and no player, a scene is played with the slingshot. */
export function isSlingshotGame(scene: Scene): boolean {
  return actsIn(scene).has('target') && !actsIn(scene).has('player') && hasRule(scene, 'slingshot');
}

export function handlingOf(scene: Scene): Handling {
  const handling = HANDLING[viewOf(scene)];
  return hasClimbing(scene) ? { ...handling, upJumps: false } : handling;
}
