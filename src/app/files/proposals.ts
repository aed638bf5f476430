// The app, unlike `loadLevel`, lets a bare map's coins be collected and its spikes hurt.
import { FlingboxError } from '../../error.js';
import { proposeActs } from '../../levels/guess/propose-acts.js';
import type { Tuning } from '../../levels/level-file/format.js';
import { type TunedLevel, tuneLevel } from '../../levels/level-file/tuned-level.js';
import type { Scene } from '../../scene/scene.js';
import type { Opened } from './opened.js';

export function withProposedActs(level: TunedLevel): TunedLevel {
  const { source } = level;
  if (level.tuning || source.kind !== 'map') return level;
  const { choices, reasons } = proposeActs(source.map);
  try {
    return reasons.length ? tuneLevel(source, { choices }) : level;
  } catch (error) {
    // A proposal must not keep a map from opening.
    if (!(error instanceof FlingboxError)) throw error;
    return { ...level, warnings: [...level.warnings, `No acts are proposed: ${error.message}`] };
  }
}

/** `inFile` is the tuning that the file at `path` has, which may be less than the level's. */
export function openedOf(level: TunedLevel, path: string, inFile: Tuning | undefined): Opened {
  const sourceFile = {
    path,
    // Only an exported test asks for it.
    get scene(): Scene {
      return level.tuning === inFile ? level.scene : tuneLevel(level.source, inFile).scene;
    },
  };
  return { scene: level.scene, warnings: level.warnings, level, sourceFile };
}
