// The page's copy of the served level, and how it stands to the files.
import { findChanges, settingsIn } from '../../levels/level-file/find-changes.js';
import { stringifyLevelFile, type Tuning } from '../../levels/level-file/format.js';
import { patchBetween, withPatch } from '../../levels/level-file/patch.js';
import type { Served } from '../../levels/level-file/served.js';
import { type TunedLevel, tuneLevel, tuningOf } from '../../levels/level-file/tuned-level.js';
import type { Scene } from '../../scene/scene.js';
import { withActsOfNewPart, withProposedActs } from '../../levels/level-file/proposed-acts.js';

export type ServedCopy = {
  /** Its target's revision is the one that the page's tuning was made from. */
  served: Served;
  level: TunedLevel;
  /** `level.scene` with the user's edits. */
  scene: Scene;
  /** The tuning that needs no saving, as `textOf` gives it. */
  savedText: string;
  /** Whether the level file and the page have both changed. */
  hasConflict: boolean;
};

export function textOf(tuning: Tuning): string {
  return stringifyLevelFile('map', tuning);
}

/** An edit that the map has replaced must leave the file, or it would come back when the map is changed back. */
function savedTextOf(level: TunedLevel): string {
  return level.isOutdated ? '' : textOf(tuningOf(level, level.scene));
}

export function copyOf(served: Served): ServedCopy {
  const { source, tuning } = served;
  const level = tuning ? tuneLevel(source, tuning) : withProposedActs(tuneLevel(source));
  return { served, level, scene: level.scene, savedText: savedTextOf(level), hasConflict: false };
}

/** A scene's file holds its own bodies, so only settings carry over, and only those that the file has not changed. */
function sceneAfterSave(old: ServedCopy, fresh: ServedCopy): ServedCopy {
  const { base, source } = fresh.level;
  const inFile = patchBetween(settingsIn(old.level.base), settingsIn(base));
  const settings = patchBetween(settingsIn(base), withPatch(settingsIn(old.scene), inFile));
  if (!Object.keys(settings).length) return fresh;
  const level = tuneLevel(source, { ...findChanges(base, base), settings });
  return { ...fresh, level, scene: level.scene };
}

/** The files as they are now, with what the page has changed and not yet saved. */
export function updatedCopy(old: ServedCopy, served: Served): ServedCopy {
  if (served.source.kind === 'scene') return sceneAfterSave(old, copyOf(served));
  const mine = tuningOf(old.level, old.scene);
  const text = textOf(mine);
  const { target } = old.served;
  const isFileNew = served.target?.revision !== target?.revision;
  if (text === old.savedText || (served.tuning && text === textOf(served.tuning))) {
    // The page knows what the map had under each edit, which an older or handwritten file does not say.
    const fresh = copyOf(served.tuning && !isFileNew ? { ...served, tuning: mine } : served);
    const level = withActsOfNewPart(fresh.level, old.level.source);
    return { ...fresh, served, level, scene: level.scene };
  }
  const level = withActsOfNewPart(tuneLevel(served.source, mine), old.level.source);
  const { savedText } = old;
  return { served: { ...served, target }, level, scene: level.scene, savedText, hasConflict: isFileNew };
}
