// What a load hands to the opener.
import type { TunedLevel } from '../../levels/level-file/tuned-level.js';
import type { Level } from '../../levels/level.js';
import type { Tape } from '../../replay/tape.js';
import type { Scene } from '../../scene/scene.js';

/** A user's file, and the scene that `loadLevel` gives for it. */
export type SourceFile = { path: string; scene: Scene };

/** A recording comes with its tape. */
export type Opened = Level & {
  tape?: Tape;
  level?: TunedLevel;
  sourceFile?: SourceFile;
  isDropped?: boolean;
};
