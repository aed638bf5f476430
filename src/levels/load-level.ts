import { FlingboxError } from '../error.js';
import { parseScene } from '../scene/parse.js';
import type { Scene } from '../scene/scene.js';
import type { DataError } from '../scene/schema-errors.js';
import { locate, parseJson } from './json.js';
import { titleOf } from './paths.js';
import { readTextMap } from './text-map.js';
import { decodeText, readBytes, type ReadFile, splitLines } from './text.js';

export type Level = { scene: Scene; warnings: string[] };

function looksLikeJson(text: string): boolean {
  const start = splitLines(text.slice(0, 10_000)).find((line) => !/^\s*(\/\/|$)/.test(line));
  return /^\s*([{[]|\/\*)/.test(start ?? '');
}

/** Opens a scene or a text map, told apart by content. `read` fetches a file's bytes. */
export async function loadLevel(path: string, read: ReadFile): Promise<Level> {
  const text = decodeText(await readBytes(path, read));
  if (text.includes('\0')) throw new FlingboxError(`${path}: not a text file, so not a scene or a map`);
  if (!looksLikeJson(text)) return { scene: readTextMap(text, path, titleOf(path)), warnings: [] };
  const data = await parseJson(text, path);
  try {
    return { scene: parseScene(data), warnings: [] };
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    throw new FlingboxError(`${await locate(text, path, (error as DataError).path)}: ${error.message}`);
  }
}
