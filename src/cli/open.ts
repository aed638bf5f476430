// How every command opens a level, the server too.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import { parseJson, withPlace } from '../encoding/json.js';
import { decodeText, readBytes, type ReadFile } from '../encoding/text.js';
import { readFromDisk } from '../levels/disk.js';
import { levelFileBeside, parseLevelFile } from '../levels/level-file/format.js';
import { proposalsFor, textOfProposals, withProposedActs } from '../levels/level-file/proposed-acts.js';
import type { TunedLevel } from '../levels/level-file/tuned-level.js';
import { openLevel } from '../levels/load-level.js';
import { resolveFrom } from '../levels/paths.js';
import { pictureOf } from '../levels/tiled/picture.js';

/** With `bare`, a map has neither its level file nor proposed acts. */
export type LevelRequest = { file: string; bare?: boolean };

/** `map` is the map's path as it is written there. A file that is yet to be made has no content. */
export type LevelFile = { path: string; map: string; content?: Uint8Array };

type LevelFromDisk = {
  level: TunedLevel;
  /** The file that gave the level: the level file, if one was used. */
  path: string;
  /** Where its tuning belongs. A scene has no such place, nor has a bare map or one whose place is taken. */
  levelFile?: LevelFile;
  /** The pictures in the level that come from outside its folder. */
  outsidePictures: string[];
};

export function fromHere(path: string): string {
  return relative('.', path).replaceAll(sep, '/');
}

/** Undefined if there is no such file. */
export async function contentOf(
  path: string,
  read: ReadFile = readFromDisk,
): Promise<Uint8Array | undefined> {
  try {
    return await readBytes(path, read);
  } catch (error) {
    if (existsSync(path)) throw error;
    return undefined;
  }
}

async function mapNamedIn(content: Uint8Array, path: string): Promise<string> {
  const text = decodeText(content);
  const data = await parseJson(text, path);
  return (await withPlace(text, path, () => parseLevelFile(data))).map;
}

function isSameFile(a: string, b: string): boolean {
  return existsSync(a) && realpathSync.native(a) === realpathSync.native(b);
}

async function withLevelFile(
  { file, bare }: LevelRequest,
  read: ReadFile,
): Promise<Omit<LevelFromDisk, 'outsidePictures'>> {
  const level = await openLevel(file, read);
  const { source, tuning } = level;
  if (bare && tuning && source.path) return { level: await openLevel(source.path, read), path: source.path };
  if (bare || source.kind === 'scene') return { level, path: file };
  const path = tuning ? file : levelFileBeside(file);
  const content = await contentOf(path, read);
  if (!content) return { level, path: file, levelFile: { path, map: basename(file) } };
  const map = await mapNamedIn(content, path);
  if (tuning || isSameFile(resolveFrom(path, map), file))
    return { level: tuning ? level : await openLevel(path, read), path, levelFile: { path, map, content } };
  const warning = `${path} names another map, ${map}. It is not used, and changes are not saved.`;
  for (const { warnings } of [source, level]) warnings.push(warning);
  return { level, path: file };
}

/** A link counts by where it leads. */
function picturesOutside(folder: string, files: Map<string, Uint8Array>): string[] {
  const home = realpathSync.native(folder);
  const outside = [...files].flatMap(([path, bytes]) => {
    const real = existsSync(path) ? realpathSync.native(path) : path;
    const way = relative(home, real);
    return (way.startsWith(`..${sep}`) || isAbsolute(way)) && pictureOf(bytes)?.isWhole ? fromHere(real) : [];
  });
  return [...new Set(outside)];
}

/** Opens a map with the level file beside it. Acts are not proposed yet, since a served page does that itself. */
export async function openFromDisk(request: LevelRequest, readAnew: ReadFile): Promise<LevelFromDisk> {
  // Each file is read once, so that a level file's content is the very bytes that were used.
  const files = new Map<string, Uint8Array>();
  const read: ReadFile = async (path) => {
    const bytes = files.get(path) ?? (await readAnew(path));
    files.set(path, bytes);
    return bytes;
  };
  read.list = readFromDisk.list;
  const opened = await withLevelFile(request, read);
  return { ...opened, outsidePictures: picturesOutside(dirname(request.file), files) };
}

/** The level as the app plays it. It says what was added to the file that the user named. */
export async function openAsPlayed(request: LevelRequest): Promise<LevelFromDisk> {
  const opened = await openFromDisk(request, readFromDisk);
  if (request.bare) return opened;
  const proposals = proposalsFor(opened.level);
  const alone = 'For the map alone, add --bare';
  if (opened.path !== request.file) console.error(`note: this uses the level file ${opened.path}. ${alone}`);
  if (proposals.length)
    console.error(`note: as the app does, this takes ${textOfProposals(proposals)}. ${alone}`);
  return { ...opened, level: withProposedActs(opened.level, proposals) };
}

export function printWarnings({ warnings }: TunedLevel): void {
  for (const warning of warnings) console.error(`warning: ${warning}`);
}

/** A map can name any picture on this computer, so whoever passes a level on is told what it holds. */
export function printOutsidePictures(paths: string[]): void {
  for (const path of paths)
    console.error(`note: this includes a picture from outside the level's folder: ${path}`);
}
