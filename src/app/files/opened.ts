// What a load hands to the opener.
import type { Tuning } from '../../levels/level-file/format.js';
import type { TunedLevel } from '../../levels/level-file/tuned-level.js';
import type { Level } from '../../levels/level.js';
import type { Tape } from '../../replay/tape.js';
import type { Scene } from '../../scene/scene.js';

/** A user's file, and the scene that `loadLevel` gives for it. */
export type SourceFile = { path: string; scene: Scene };

/** What outlasts a reload of the files that a scene came from. */
export type FileNote = {
  /** The map's path. */
  map?: string;
  /** How many other levels came with it. */
  otherLevels?: number;
  /** The map's tuning before the latest edits. It holds what the scene cannot, such as the edits of other parts. */
  tuning?: Tuning;
  /** The tuning in the level file that the work began from, as text. Empty for earlier work on the map alone. */
  inFile?: string;
};

/** A recording comes with its tape, and a draft with its note. */
export type Opened = Level & {
  files?: FileNote;
  tape?: Tape;
  level?: TunedLevel;
  sourceFile?: SourceFile;
  inFile?: FileNote['inFile'];
  isDropped?: boolean;
  /** Whether it is a change to the open scene, rather than another. */
  isEdit?: boolean;
};
