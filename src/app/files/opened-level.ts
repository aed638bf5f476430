import * as z from 'zod/mini';
import { tuningOfPart } from '../../levels/level-file/parts.js';
import {
  type LevelSource,
  type TunedLevel,
  tuneLevel,
  tunePart,
} from '../../levels/level-file/tuned-level.js';
import { type Tuning, tuningFields } from '../../levels/level-file/tuning.js';
import type { SceneMap } from '../../scene/map.js';
import type { Scene } from '../../scene/scene.js';
import type { FileNote, Opened } from './opened.js';

/** A map that came inside a scene, as from a draft or a link, is read again from what the scene holds. */
export function levelOfMap(
  opened: TunedLevel | undefined,
  map: SceneMap,
  name: string,
  files: FileNote = {},
): TunedLevel {
  if (opened?.source.kind === 'map') return opened;
  const tuning = z.object(tuningFields).safeParse(files.tuning).data ?? {};
  const source: LevelSource = { kind: 'map', map, name, warnings: [] };
  return tunePart({ source, tuning }, { ...tuningOfPart(map, tuning), choices: map.choices });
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
