// What the `flingbox` command and its page tell each other.
import type { Tuning } from './format.js';
import type { LevelSource } from './tuned-level.js';

/** Paths are from the folder in which the command runs, as an exported test names them. */
export type Served = {
  /** The same for as long as the same level is served, across restarts too. */
  id: string;
  /** The file that gives this level: the level file if there is one. */
  path: string;
  source: LevelSource;
  /** Changes with `source`. */
  sourceRevision: string;
  tuning?: Tuning;
  /** Where changes are saved, and what is there now. Left out if they cannot be. */
  target?: { path: string; revision: string };
};

/** The revision is that of the level file which the tuning was made from. */
export type SaveRequest = { revision: string; tuning: Tuning };

/** Sent when a file has changed. For the level file it has the new revision, by which a page knows its own save. */
export type Change = { revision?: string };
