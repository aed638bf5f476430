// The app, unlike `loadLevel`, lets a bare map's coins be collected and its spikes hurt.
import { FlingboxError } from '../../error.js';
import { classesOf } from '../../levels/guess/class-key.js';
import { type Proposal, proposeActs } from '../../levels/guess/propose-acts.js';
import type { Tuning } from '../../levels/level-file/format.js';
import { type LevelSource, type TunedLevel, tuneLevel } from '../../levels/level-file/tuned-level.js';
import { layerKeys } from '../../scene/map-choices.js';
import type { Scene } from '../../scene/scene.js';
import type { Opened } from './opened.js';

function withActs(level: TunedLevel, proposals: Proposal[]): TunedLevel {
  if (!proposals.length) return level;
  const choices = { ...level.tuning?.choices };
  for (const { of, name, acts } of proposals) {
    if (of === 'class') choices.classes = { ...choices.classes, [name]: choices.classes?.[name] ?? acts };
    else choices.layers = { ...choices.layers, [name]: { acts, ...choices.layers?.[name] } };
  }
  try {
    return tuneLevel(level.source, { ...level.tuning, choices });
  } catch (error) {
    // A proposal must not keep a map from opening.
    if (!(error instanceof FlingboxError)) throw error;
    return { ...level, warnings: [...level.warnings, `No acts are proposed: ${error.message}`] };
  }
}

export function withProposedActs(level: TunedLevel): TunedLevel {
  const { source, tuning } = level;
  return tuning || source.kind !== 'map' ? level : withActs(level, proposeActs(source.map).reasons);
}

/** In another part of an LDtk project, what the part that was `left` lacks has not been offered yet. */
export function withActsOfNewPart(level: TunedLevel, left: LevelSource | undefined): TunedLevel {
  const { source, tuning } = level;
  if (source.kind !== 'map' || left?.kind !== 'map' || source.map.parts?.open === left.map.parts?.open)
    return level;
  const known = { class: [...classesOf(left.map).keys()], layer: layerKeys(left.map.layers) };
  const { reasons } = proposeActs(source.map, tuning?.choices);
  return withActs(
    level,
    reasons.filter(({ of, name }) => !known[of].includes(name)),
  );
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
