import { DataError, FlingboxError, messageOf } from '../error.js';
import { checkOptions } from '../options.js';
import { parseScene } from '../scene/parse.js';
import { parseJson, withPlace } from '../encoding/json.js';
import { readFromDisk } from './disk.js';
import { LEVEL_FORMAT, levelFileBeside, parseLevelFile } from './level-file/format.js';
import { proposalsFor, textOfProposals, withProposedActs } from './level-file/proposed-acts.js';
import { type LevelSource, type TunedLevel, tuneLevel } from './level-file/tuned-level.js';
import type { Level, Progress } from './level.js';
import { fileNameOf, folderOf, resolveFrom, titleOf } from './paths.js';
import { readTextMap } from './text-map.js';
import { decodeText, readBytes, type ReadFile, splitLines } from '../encoding/text.js';

function looksLikeJson(text: string): boolean {
  const start = splitLines(text.slice(0, 10_000)).find((line) => !/^\s*(\/\/|$)/.test(line));
  return /^\s*([{[]|\/\*)/.test(start ?? '');
}

function isFromTiled(data: unknown): data is Record<string, unknown> {
  return (
    typeof data === 'object' &&
    data !== null &&
    ['tilewidth', 'layers', 'object', 'maps', 'patterns', 'folders'].some((key) => key in data)
  );
}

function isFromLdtk(data: unknown): data is Record<string, unknown> {
  return ['jsonVersion', 'defs', 'layerInstances'].some((key) => key in Object(data));
}

/** A level file that has lost its `format` is still refused as one. */
function isLevelFile(data: unknown): boolean {
  const { format, map } = Object(data) as { format?: unknown; map?: unknown };
  return format === LEVEL_FORMAT || (format !== 'flingbox-scene' && typeof map === 'string');
}

/** `data` is there if the text is JSON. */
type Content = { path: string; text: string; data?: unknown };

async function contentOf(path: string, read: ReadFile): Promise<Content> {
  const text = decodeText(await readBytes(path, read));
  if (text.includes('\0'))
    throw new FlingboxError(
      `${path}: not a text file, so not a scene or a map. If it is one, save it as UTF-8`,
    );
  return { path, text, data: looksLikeJson(text) ? await parseJson(text, path) : undefined };
}

async function sourceOf(
  { path, text, data }: Content,
  read: ReadFile,
  progress: Progress,
  part: string | undefined,
): Promise<LevelSource> {
  const name = titleOf(path);
  const isXml = /^\s*</.test(text);
  if (!isXml && data === undefined)
    return { kind: 'text map', path, scene: readTextMap(text, path, name), warnings: [] };
  if ((data as { format?: unknown } | undefined)?.format === 'flingbox-recording') {
    throw new FlingboxError(`${path}: this is a recording, not a level. Play it with: flingbox replay`);
  }
  if (isFromLdtk(data)) {
    const { readLdtkProject } = await import('./ldtk/read-project.js');
    return { kind: 'map', path, name, ...(await readLdtkProject(data, path, read, progress, part)) };
  }
  if (!isXml && !isFromTiled(data)) {
    const scene = await withPlace(text, path, () => parseScene(data));
    return { kind: 'scene', path, scene, warnings: [] };
  }
  const { parseTiledXml, readTiledMap } = await import('./tiled/read-map.js');
  const fields = isFromTiled(data) ? data : parseTiledXml(text, path);
  return { kind: 'map', path, name, ...(await readTiledMap(fields, path, read, progress)) };
}

function bareLevelOf(source: LevelSource): TunedLevel {
  try {
    return tuneLevel(source);
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    const cause = error instanceof DataError ? ': the map is beyond what a scene can hold: ' : ', ';
    throw new FlingboxError(`${source.path}${cause}${error.message}`);
  }
}

/** As `loadLevel`, but it keeps what the scene was made from. `part` names a part of an LDtk project. */
export async function openLevel(
  path: string,
  read: ReadFile,
  progress: Progress = () => {},
  part?: string,
): Promise<TunedLevel> {
  const content = await contentOf(path, read);
  if (!isLevelFile(content.data)) return bareLevelOf(await sourceOf(content, read, progress, part));
  const inFile = <T>(check: () => T): Promise<T> => withPlace(content.text, path, check);
  const refuseMap = (cause: string): Promise<never> =>
    inFile(() => {
      throw new DataError(['map'], cause);
    });
  const { map, tuning } = await inFile(() => parseLevelFile(content.data));
  const named = await contentOf(resolveFrom(path, map), read).catch((error) => refuseMap(messageOf(error)));
  if (isLevelFile(named.data)) return refuseMap(`${map} is a level file, not a map`);
  const source = await sourceOf(named, read, progress, part ?? tuning.choices?.part);
  if (source.kind === 'scene') return refuseMap(`${map} is a scene, not a map. Open it by itself`);
  try {
    return await inFile(() => tuneLevel(source, tuning));
  } catch (error) {
    // If the map is refused by itself too, the fault is the map's.
    bareLevelOf(source);
    throw error;
  }
}

export type LoadOptions = {
  /** Gives a file's bytes. In Node, files are read from disk without it. */
  read?: ReadFile;
  progress?: Progress;
  /** Gives a map that is opened by itself the acts that the app proposes from its names. */
  proposedActs?: boolean;
};

function checkArguments(path: string, options: LoadOptions): void {
  if (typeof path !== 'string') throw new FlingboxError('loadLevel takes a path as text');
  checkOptions('loadLevel', options, ['read', 'progress', 'proposedActs']);
  const types = { read: 'function', progress: 'function', proposedActs: 'boolean' };
  for (const name of ['read', 'progress', 'proposedActs'] as const)
    if (options[name] !== undefined && typeof options[name] !== types[name])
      throw new FlingboxError(`loadLevel: ${name} must be a ${types[name]}`);
}

/** The app and the command would use the level file beside a map, so they would play another game. */
async function unusedLevelFile(
  { source, tuning }: TunedLevel,
  path: string,
  read: ReadFile,
): Promise<string[]> {
  if (tuning || source.kind === 'scene') return [];
  const beside = levelFileBeside(path);
  const names = await read.list?.(folderOf(path) || '.').catch((): string[] => []);
  return names?.includes(fileNameOf(beside))
    ? [`This is the map alone. For the level as it was tuned in the app, load ${beside}`]
    : [];
}

/** Opens a scene, a level file, a text map, a Tiled map or an LDtk project, told apart by content. */
export function loadLevel(path: string, options?: LoadOptions): Promise<Level>;
export function loadLevel(path: string, read: ReadFile, progress?: Progress): Promise<Level>;
export async function loadLevel(
  path: string,
  second: LoadOptions | ReadFile = {},
  third?: Progress,
): Promise<Level> {
  if (third !== undefined && (typeof second !== 'function' || typeof third !== 'function'))
    throw new FlingboxError(
      'loadLevel takes its options second, as in loadLevel(path, { read, proposedActs: true })',
    );
  const options = typeof second === 'function' ? { read: second, progress: third } : second;
  checkArguments(path, options);
  const { read = readFromDisk, progress, proposedActs }: LoadOptions = options;
  const level = await openLevel(path, read, progress);
  const proposals = proposalsFor(level);
  const { scene, warnings } = proposedActs ? withProposedActs(level, proposals) : level;
  const differences = await unusedLevelFile(level, path, read);
  // With a level file the app proposes nothing.
  if (proposals.length && !proposedActs && !differences.length)
    differences.push(
      `The app would propose ${textOfProposals(proposals)}. To play the same game, pass { proposedActs: true }.`,
    );
  return { scene, warnings: [...warnings, ...differences] };
}
