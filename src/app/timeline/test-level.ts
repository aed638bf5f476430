// Which file an exported test loads its level from.
import { settingsIn } from '../../levels/level-file/find-changes.js';
import { levelFileBeside, stringifyLevelFile } from '../../levels/level-file/format.js';
import { patchBetween, withPatch } from '../../levels/level-file/patch.js';
import { type TunedLevel, tuneLevel, tuningOf } from '../../levels/level-file/tuned-level.js';
import { fileNameOf } from '../../levels/paths.js';
import type { StartValues } from '../../replay/test-source.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene } from '../../scene/scene.js';
import { isSameWorld } from '../document/compare.js';
import type { SourceFile } from '../files/opened.js';

/** A map that can have a level file. */
export type OpenMap = { path: string; level: TunedLevel };

/** `text` is given for a level file that has yet to be saved. */
export type TestLevel = { path: string; text?: string; start?: StartValues };

/** What the run began with, in the fields that have been changed since. The camera is no part of a run. */
function startValuesOf(start: Scene, now: Scene): StartValues {
  const { name, camera } = start;
  const olds = new Map(start.bodies.map((body) => [body.id, body]));
  const bodies = now.bodies
    .map((body) => ({ x: body.x, y: body.y, fields: patchBetween(body, olds.get(body.id) ?? body) }))
    .filter(({ fields }) => Object.keys(fields).length);
  return { settings: patchBetween(settingsIn({ ...now, name, camera }), settingsIn(start)), bodies };
}

function withStartValues(scene: Scene, { settings, bodies }: StartValues): Scene {
  const patched = scene.bodies.map((body) =>
    withPatch(body, bodies.find(({ x, y }) => x === body.x && y === body.y)?.fields ?? {}),
  );
  return { ...withPatch(scene, settings), bodies: patched } as Scene;
}

/**
 * `start` is the scene in which the run began, and `now` has the tuning of the present. A level file only ever holds
 * the latter, so the test itself sets what was changed during the run back to its start. Undefined if no file will do.
 */
export function testLevelOf(
  start: Scene,
  now: Scene,
  file?: SourceFile,
  map?: OpenMap,
): TestLevel | undefined {
  const begun = parseScene(start);
  const isStart = (scene: Scene): boolean => isSameWorld(parseScene(scene), begun);
  if (!map) return file && isStart(file.scene) ? { path: file.path } : undefined;
  const values = startValuesOf(start, now);
  const givesStart = (scene: Scene): boolean => isStart(withStartValues(scene, values));
  const tuning = tuningOf(map.level, now);
  if (!givesStart(tuneLevel(map.level.source, tuning).scene)) return undefined;
  if (file && givesStart(file.scene)) return { path: file.path, start: values };
  const text = stringifyLevelFile(fileNameOf(map.path), tuning);
  return { path: levelFileBeside(map.path), text, start: values };
}
