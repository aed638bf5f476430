// The files last handed over: which of them to open, and with what the user has made of it before.
import { parseJson } from '../../encoding/json.js';
import { decodeText, readBytes } from '../../encoding/text.js';
import { FlingboxError } from '../../error.js';
import { LEVEL_FORMAT, parseLevelFile, stringifyLevelFile } from '../../levels/level-file/format.js';
import { type TunedLevel, tuneLevel } from '../../levels/level-file/tuned-level.js';
import type { Progress } from '../../levels/level.js';
import { openLevel } from '../../levels/load-level.js';
import { fileNameOf, resolveFrom } from '../../levels/paths.js';
import { withRecording } from '../../replay/open-recording.js';
import { readRecording } from '../../replay/recording.js';
import { readerOf } from './bundle-reader.js';
import { Bundle, type NamedFile } from './bundle.js';
import type { LeftLevels } from './left-levels.js';
import type { Opened } from './opened.js';
import { withActsOfNewPart, withProposedActs } from '../../levels/level-file/proposed-acts.js';
import { openedOf } from './opened-level.js';

/** A folder of nothing but refused maps would otherwise take long to say so. */
const MOST_TRIED = 20;
/** Bytes, within which a level file under another name gives its format. */
const HEAD = 400;

async function textOf(file: Blob | undefined): Promise<string> {
  return file ? decodeText(new Uint8Array(await file.arrayBuffer())) : '';
}

async function levelFilesIn(bundle: Bundle): Promise<string[]> {
  const paths = [...new Set(bundle.paths)].filter((path) => /\.json$/i.test(path)).sort();
  const heads = await Promise.all(paths.map((path) => textOf(bundle.find(path)?.slice(0, HEAD))));
  return paths.filter(
    (path, at) => /\.flingbox\.json$/i.test(path) || heads[at].includes(`"${LEVEL_FORMAT}"`),
  );
}

/** Undefined for a file that is broken, which is reported when it is opened. */
async function mapOf(bundle: Bundle, levelFile: string): Promise<string | undefined> {
  try {
    const { map } = parseLevelFile(await parseJson(await textOf(bundle.find(levelFile)), levelFile));
    return resolveFrom(levelFile, map);
  } catch (error) {
    if (!(error instanceof FlingboxError)) throw error;
    return undefined;
  }
}

/** Where each loose level file belongs among `maps`. From there its map finds the same files as it does by itself. */
async function placesOfLevelFiles(bundle: Bundle, maps: Bundle): Promise<Map<string, string>> {
  const places = new Map<string, string>();
  for (const path of await levelFilesIn(bundle)) {
    const named = path.includes('/') ? undefined : await mapOf(bundle, path);
    if (!named) continue;
    const map = maps.namesake(named)?.path;
    if (map?.endsWith(`/${named}`)) places.set(path, map.slice(0, -named.length) + path);
  }
  return places;
}

/** A level file stands in for its map. */
async function levelsIn(bundle: Bundle): Promise<string[]> {
  const levelFiles = await levelFilesIn(bundle);
  const named = await Promise.all(levelFiles.map((path) => mapOf(bundle, path)));
  const tunedMaps = named.map((path) => path && bundle.find(path));
  return [
    ...new Set([...levelFiles, ...bundle.levels.filter((path) => !tunedMaps.includes(bundle.find(path)))]),
  ];
}

export class Dropped {
  /** The one that was last tried. */
  path: string;
  /** The files that it named in vain. */
  missing: string[] = [];

  private constructor(
    private readonly bundle: Bundle,
    /** The paths that can be opened. */
    readonly levels: string[],
    /** Those to try at first, in order. */
    private readonly firsts: string[],
    private readonly left: LeftLevels,
  ) {
    this.path = firsts[0];
  }

  /** Files are added to the `last` ones if they are what those lacked, their project, or only a level file. */
  static async of(given: NamedFile[], last: Dropped | undefined, left: LeftLevels): Promise<Dropped> {
    const loose = await Bundle.of(given);
    const maps = last && !loose.levels.length ? last.bundle : loose;
    const bundle = loose.moved(await placesOfLevelFiles(loose, maps));
    const levels = await levelsIn(bundle);
    // No map names its Tiled project, so none can have missed it.
    const isProject = !levels.length && bundle.paths.some((path) => path.endsWith('.tiled-project'));
    const isLacked = last?.missing.length && (!levels.length || last.#isCompletedBy(bundle, levels));
    if (last && (isProject || isLacked)) {
      const joined = last.bundle.with(bundle);
      return new Dropped(joined, last.levels, [last.path], left);
    }
    const levelFiles = await levelFilesIn(bundle);
    if (last && levelFiles.length && levelFiles.length === bundle.paths.length) {
      const joined = last.bundle.with(bundle);
      // Whoever drops nothing but a level file wants what it holds.
      for (const path of levelFiles) left.forget((await mapOf(joined, path)) ?? '');
      return new Dropped(joined, await levelsIn(joined), levelFiles, left);
    }
    const firsts = levels.length || bundle.paths.length > 1 ? levels : bundle.paths;
    if (!firsts.length) throw new FlingboxError('None of these files is a map, a level file or a scene.');
    return new Dropped(bundle, levels, firsts.slice(0, MOST_TRIED), left);
  }

  /** Another game's folder may hold a file of the same name, but then it holds other levels too. */
  #isCompletedBy(bundle: Bundle, levels: string[]): boolean {
    const known = [this.path, ...this.missing].map(fileNameOf);
    return (
      this.missing.some((path) => bundle.namesake(path)) &&
      levels.every((path) => known.includes(fileNameOf(path)))
    );
  }

  /** Opens the first level that is not refused. If all are, it throws the first refusal. */
  async openFirst(progress: Progress): Promise<Opened> {
    const refusals: { error: FlingboxError; missing: string[] }[] = [];
    for (const path of this.firsts) {
      try {
        const opened = await this.open(path, progress);
        const skipped = refusals.map(({ error }) => `Not opened: ${error.message}`);
        return { ...opened, warnings: [...skipped, ...opened.warnings] };
      } catch (error) {
        if (!(error instanceof FlingboxError)) throw error;
        refusals.push({ error, missing: this.missing });
      }
    }
    this.path = this.firsts[0];
    this.missing = refusals[0].missing;
    throw refusals[0].error;
  }

  async open(path: string, progress: Progress): Promise<Opened> {
    const { read, missing, warnings } = readerOf(this.bundle);
    this.path = path;
    this.missing = missing;
    const text = decodeText(await readBytes(path, read));
    if (/"format"\s*:\s*"flingbox-recording"/.test(text)) {
      const tape = await withRecording(text, path, readRecording);
      return { scene: tape.scene, warnings: [], tape };
    }
    const opened = await this.#withEarlierWork(path, (part) => openLevel(path, read, progress, part));
    return { ...opened, warnings: [...warnings.list(), ...opened.warnings] };
  }

  async #withEarlierWork(path: string, openPart: (part?: string) => Promise<TunedLevel>): Promise<Opened> {
    const fresh = await openPart();
    const inFile = fresh.tuning && stringifyLevelFile('map', fresh.tuning);
    const asInFile = (): Opened => ({ ...openedOf(withProposedActs(fresh), path, fresh.tuning), inFile });
    const left = this.left.find(fresh.source, inFile, this.bundle.paths);
    if (!left) return asInFile();
    const { part } = left.tuning.choices ?? {};
    const { source } = part === fresh.tuning?.choices?.part ? fresh : await openPart(part);
    try {
      const level = withActsOfNewPart(tuneLevel(source, left.tuning), left.source);
      return { ...openedOf(level, path, fresh.tuning), inFile: left.inFile };
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      const opened = asInFile();
      return {
        ...opened,
        warnings: [...opened.warnings, `Your earlier changes do not fit this map: ${error.message}`],
      };
    }
  }
}
