import { DataError, FlingboxError } from '../error.js';
import { parseScene } from '../scene/parse.js';
import { warningsOf } from '../scene/warnings.js';
import { parseJson, withPlace } from '../encoding/json.js';
import type { Level, MapReading, Progress } from './level.js';
import { titleOf } from './paths.js';
import { readTextMap } from './text-map.js';
import { decodeText, readBytes, type ReadFile, splitLines } from '../encoding/text.js';

function looksLikeJson(text: string): boolean {
  const start = splitLines(text.slice(0, 10_000)).find((line) => !/^\s*(\/\/|$)/.test(line));
  return /^\s*([{[]|\/\*)/.test(start ?? '');
}

function isFromTiled(data: unknown): data is Record<string, unknown> {
  return (
    typeof data === 'object' && data !== null && ['tilewidth', 'layers', 'object'].some((key) => key in data)
  );
}

function isFromLdtk(data: unknown): data is Record<string, unknown> {
  return ['jsonVersion', 'defs', 'layerInstances'].some((key) => key in Object(data));
}

async function levelOf({ map, warnings }: MapReading, path: string): Promise<Level> {
  const { sceneOfMap } = await import('./scene-of-map.js');
  try {
    const level = sceneOfMap(map, titleOf(path));
    return { scene: level.scene, warnings: [...level.warnings, ...warnings] };
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    const cause = error instanceof DataError ? ': the map is beyond what a scene can hold: ' : ', ';
    throw new FlingboxError(path + cause + error.message);
  }
}

/** Opens a scene, a text map, a Tiled map or an LDtk project, told apart by content. `read` fetches a file's bytes. */
export async function loadLevel(path: string, read: ReadFile, progress: Progress = () => {}): Promise<Level> {
  const text = decodeText(await readBytes(path, read));
  if (text.includes('\0'))
    throw new FlingboxError(
      `${path}: not a text file, so not a scene or a map. If it is one, save it as UTF-8`,
    );
  const isXml = /^\s*</.test(text);
  if (!isXml && !looksLikeJson(text)) return { scene: readTextMap(text, path, titleOf(path)), warnings: [] };
  const data = isXml ? undefined : await parseJson(text, path);
  if ((data as { format?: unknown } | undefined)?.format === 'flingbox-recording') {
    throw new FlingboxError(`${path}: this is a recording, not a level. Play it with: flingbox replay`);
  }
  if (isFromLdtk(data)) {
    const { readLdtkProject } = await import('./ldtk/read-project.js');
    return levelOf(await readLdtkProject(data, path, read, progress), path);
  }
  if (!isXml && !isFromTiled(data)) {
    const scene = await withPlace(text, path, () => parseScene(data));
    return { scene, warnings: warningsOf(scene) };
  }
  const { parseTiledXml, readTiledMap } = await import('./tiled/read-map.js');
  const fields = isFromTiled(data) ? data : parseTiledXml(text, path);
  return levelOf(await readTiledMap(fields, path, read, progress), path);
}
