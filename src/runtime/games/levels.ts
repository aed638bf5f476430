import { FlingboxError, messageOf } from '../../error.js';
import type { Level } from '../../levels/level.js';
import { parseScene } from '../../scene/parse.js';
import type { Scene, SceneJson } from '../../scene/scene.js';

/** A scene, or the URL of any level. */
export type LevelSource = SceneJson | string | URL;
export type FetchLevel = (url: string | URL) => Promise<Level>;

async function sceneOf(source: LevelSource, fetchLevel?: FetchLevel): Promise<Scene> {
  if (!fetchLevel || !(typeof source === 'string' || source instanceof URL)) return parseScene(source);
  const { scene, warnings } = await fetchLevel(source);
  for (const warning of warnings) console.warn(`${String(source)}: ${warning}`);
  return scene;
}

/** All are opened now, so that a bad one is found by whoever makes the game and not by its best player. */
export function loadLevels(sources: readonly LevelSource[], fetchLevel?: FetchLevel): Promise<Scene[]> {
  if (!Array.isArray(sources) || !sources.length)
    throw new FlingboxError('mountGame: levels must be a list of at least one scene or URL');
  const load = (source: LevelSource, at: number): Promise<Scene> =>
    sceneOf(source, fetchLevel).catch((cause: unknown) => {
      throw new FlingboxError(`levels[${at}]: ${messageOf(cause)}`, { cause });
    });
  return Promise.all(Array.from(sources, load));
}
