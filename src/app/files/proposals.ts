// The app, unlike `loadLevel`, lets a bare map's coins be collected and its spikes hurt.
import type { MapChoices } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import type { ProposalFor } from '../level-panel/choice-rows.js';
import type { Tuning } from '../../levels/level-file/format.js';
import { type TunedLevel, tuneLevel } from '../../levels/level-file/tuned-level.js';
import type { Scene } from '../../scene/scene.js';
import type { Opened } from './opener.js';

function proposeActs(map: SceneMap): { choices: MapChoices } {
  return { choices: map.choices ?? {} };
}

export function proposalsFor(_map: SceneMap): ProposalFor {
  return () => undefined;
}

export function withProposedActs(level: TunedLevel): TunedLevel {
  const { source } = level;
  if (level.tuning || source.kind !== 'map') return level;
  const { choices } = proposeActs(source.map);
  const hasAny = Object.keys({ ...choices.layers, ...choices.classes }).length > 0;
  return hasAny ? tuneLevel(source, { choices }) : level;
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
