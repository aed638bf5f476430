import type { PaintMode } from '../../editor/tools/paint.js';
import type { Piece } from '../../editor/tools/pieces.js';
import type { Placeable } from '../../editor/tools/place.js';
import type { SceneJoint } from '../../scene/joint.js';
import type { Cell } from '../../tiles/grid.js';

/** What the edit bar has chosen for the tools that can do several things. */
export type Choices = {
  paint: keyof typeof Cell;
  stroke: PaintMode;
  place: Placeable | Piece | 'path';
  joint: SceneJoint['type'];
};
