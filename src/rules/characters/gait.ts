import type { Point } from '../../math/point.js';
import type { GameWorld } from '../world.js';
import type { Character, Mode } from './character.js';

/** How characters get about in one view. */
export type Gait = {
  /** px/s: the velocity that its controls ask for. */
  stepOf(character: Character): Point;
  /** px/s that it owes neither to gravity nor to a floor that carries it. */
  knockOf(character: Character): number;
  /** Before the physics. `steps` are the velocities that they want, once enemies have given way to each other. */
  move(world: GameWorld, characters: readonly Character[], steps: readonly Point[]): void;
  /** After the physics. Returns its mode, for a character that is alive and in control. */
  settle(world: GameWorld, character: Character): Mode;
};
