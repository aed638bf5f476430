import type { Point } from '../math/point.js';
import type { Body } from '../physics/body.js';
import type { PhysicsWorld } from '../physics/physics-world.js';
import type { Cast, Origin } from '../sim/actor.js';
import type { Throttle } from '../physics/joints.js';
import type { SceneJoint } from '../scene/joint.js';
import type { Scene } from '../scene/scene.js';
import type { SimEvent } from '../sim/events.js';
import type { Navigator } from './navigator.js';

/** Anything that moves. */
export type Actor = {
  readonly origin: Origin;
  readonly body: Body;
  hp: number;
  /** Where the player aims, or for an enemy 0 (right) or pi (left). Their bodies never turn. */
  heading: number;
  held: boolean;
  /** Held, flung or knocked away, and not yet slow enough to be in control again. */
  flying: boolean;
  /** For an enemy: whether the straight way to the player was clear when it last looked. */
  seesWay?: boolean;
};

/** What the player remembers between ticks. */
export type PlayerState = {
  /** Pixels above the ground. It lifts only the drawing. */
  jumpHeight: number;
  /** px/s, upwards. In side view it is the speed at which the present jump began, while it rises. */
  jumpSpeed: number;
  airborne: boolean;
  jumpHeld: boolean;
  /** The last place clear of every tree. */
  safeX: number;
  safeY: number;
  /** In side view: ticks since it stood on ground, and since the jump key was pressed. */
  sinceGround: number;
  sincePress: number;
  /** Ticks until the next shot. */
  reload: number;
};

/** The state that belongs to no body. */
export type Progress = {
  tick: number;
  nextId: number;
  /** Ticks for which the enemies have been awake, or -1 while they sleep. */
  hunting: number;
};

/** All that actors act on. */
export type Stage = Progress & {
  scene: Scene;
  physics: PhysicsWorld;
  navigator: Navigator;
  /** By id, in creation order. */
  actors: Map<number, Actor>;
  enemies: Set<Actor>;
  player?: Actor;
  playerState: PlayerState;
  /** The actor that each grab holds. */
  grabs: Map<number, Actor>;
  motors: { keys: NonNullable<SceneJoint['motor']>['keys']; throttle: Throttle }[];
  /** Kept for snapshots, and dropped when an actor comes or goes. */
  cast?: Cast;
  /** This tick's. */
  events: SimEvent[];
};

/** The id and place of an actor, for an event. */
export function about({ body }: Actor): Point & { id: number } {
  return { id: body.id, x: body.x, y: body.y };
}
