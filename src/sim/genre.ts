import type { Settings } from '../scene/settings.js';
import type { View } from '../scene/view.js';
import type { Actor, Motion, Origin } from './actor.js';
import type { CoreRule, SimWorld } from './world.js';

/** All that the tick is told about the game that it runs. */
export type Genre = {
  /** In the order in which they run. */
  rules: Record<View, readonly CoreRule[]>;
  addActor(world: SimWorld, origin: Origin, motion?: Motion, flying?: boolean): Actor;
  /** Changes whenever bodies that were built with these settings would have to be built again. */
  buildKeyOf(settings: Settings): string;
  /** Fields of the rules' states that lead the hash, in order, with the value for one that no rule has. */
  leadingFields: Record<string, number | number[]>;
};
