import type { Brush } from '../../render/art/brush.js';
import type { Gesture, ScreenPointer } from '../../runtime/controls/pointers.js';
import type { RigPane } from '../../runtime/rig/camera-rig.js';

/** Something over the picture that draws, and may take presses before the game gets them. */
export type Gizmo = {
  draw?(brush: Brush, pane: RigPane): unknown;
  press?(pointer: ScreenPointer): Gesture | undefined;
  cursor?(pointer: ScreenPointer): string | undefined;
};
