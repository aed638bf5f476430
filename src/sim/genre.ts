import type { BodySpec } from '../physics/body-spec.js';
import type { Settings } from '../scene/settings.js';
import type { View } from '../scene/view.js';
import type { Actor, Motion, Origin } from './actor.js';
import type { CoreRule, SimWorld } from './world.js';

/** How each kind of actor gets its body. */
export type ActorBodies = {
  addActor(world: SimWorld, origin: Origin, motion?: Motion, flying?: boolean): Actor;
  /** What an actor's body is like now, or would be under other settings. */
  specOf(actor: Actor, settings: Settings): BodySpec;
};

/** All that the tick is told about the game that it runs. */
export type Genre = ActorBodies & {
  /** In the order in which they run. */
  rules: Record<View, readonly CoreRule[]>;
  /** Changes whenever services that were made under these settings would have to be made again. */
  serviceKeyOf(settings: Settings): string;
  /** Fields of the rules' states that lead the hash, in order, with the value for one that no rule has. */
  leadingFields: Record<string, number | number[]>;
};
