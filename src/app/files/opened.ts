// What a load hands to the opener.
import type { TunedLevel } from '../../levels/level-file/tuned-level.js';
import type { Level } from '../../levels/level.js';
import type { Tape } from '../../replay/tape.js';
import type { Scene } from '../../scene/scene.js';

/** A user's file, and the scene that `loadLevel` gives for it. */
export type SourceFile = { path: string; scene: Scene };

/** What outlasts a reload of the files that a scene came from: its map's path, and how many other levels came with it. */
export type FileNote = { map?: string; otherLevels?: number };

/** A recording comes with its tape, and a draft with its note. */
export type Opened = Level & {
  files?: FileNote;
  tape?: Tape;
  level?: TunedLevel;
  sourceFile?: SourceFile;
  isDropped?: boolean;
  /** Whether it is a change to the open scene, rather than another. */
  isEdit?: boolean;
};
