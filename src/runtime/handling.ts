import type { Scene } from '../scene/scene.js';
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

export function handlingOf(scene: Scene): Handling {
  return HANDLING[viewOf(scene)];
}
