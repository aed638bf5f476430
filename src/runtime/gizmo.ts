import type { Brush } from '../render/art/brush.js';
import type { Input } from '../rules/input.js';
import type { Gesture, ScreenPointer } from './controls/pointers.js';
import type { RigPane } from './rig/camera-rig.js';

/** Something over the picture that draws, and may take presses before the game gets them. */
export type Gizmo = {
  draw?(brush: Brush, pane: RigPane): unknown;
  press?(pointer: ScreenPointer): Gesture | undefined;
  /** Gets each tick's input, and returns what is to count. */
  steer?(input: Input): Input;
  cursor?(pointer: ScreenPointer): string | undefined;
};
