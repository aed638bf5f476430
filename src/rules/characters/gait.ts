import type { Point } from '../../math/point.js';
import type { GameWorld } from '../world.js';
import type { Character } from './character.js';

/** How characters get about in one view. */
export type Gait = {
  /** px/s: the velocity that its controls ask for. */
  stepOf(character: Character): Point;
  /** px/s that it owes neither to gravity, nor to a floor that carries it, nor to its momentum or a dash. */
  knockOf(character: Character): number;
  /** Before the physics. `steps` are the velocities that they want, once enemies have given way to each other. */
  move(world: GameWorld, characters: readonly Character[], steps: readonly Point[]): void;
  /** After the physics. */
  settle(world: GameWorld, character: Character): void;
  /** What comes from outside, before this tick's physics or after it. In px/s, and kg px/s. */
  setVelocity(world: GameWorld, character: Character, velocity: Point, isBefore: boolean): void;
  push(world: GameWorld, character: Character, impulse: Point, isBefore: boolean): void;
};
