// The level that the command serves, and the one file that it writes.
import { createHash } from 'node:crypto';
import { constants, existsSync, realpathSync } from 'node:fs';
import { access, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, relative, resolve, sep } from 'node:path';
import { parseJson, withPlace } from '../encoding/json.js';
import { decodeText, readBytes, type ReadFile } from '../encoding/text.js';
import { levelFileBeside, parseLevelFile, stringifyLevelFile } from '../levels/level-file/format.js';
import type { Change, SaveRequest, Served } from '../levels/level-file/served.js';
import { openLevel } from '../levels/load-level.js';
import { resolveFrom } from '../levels/paths.js';
import { readFromDisk } from './files.js';
import { watchFiles } from './watched-files.js';

/** The level file, and the map's path as it is written there. */
type Target = { path: string; map: string };

function hashOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

function fromHere(path: string): string {
  return relative('.', path).replaceAll(sep, '/');
}

function revisionOf(path: string, content: string | Uint8Array | undefined): string {
  return hashOf(resolve(path), content === undefined ? '' : '\0', content ?? '');
}

async function contentOf(path: string, read: ReadFile = readFromDisk): Promise<Uint8Array | undefined> {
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

export class LevelOnDisk {
  #target?: Target;
  /** Loads and saves take turns. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly #watching: ReturnType<typeof watchFiles>;

  constructor(
    private readonly file: string,
    onChange: (change: Change) => void,
  ) {
    this.#watching = watchFiles((path) => {
      if (path !== this.#target?.path) return onChange({});
      contentOf(path).then(
        (content) => onChange({ revision: revisionOf(path, content) }),
        () => onChange({}),
      );
    });
  }

  load(): Promise<Served> {
    return this.#inTurn(() => this.#watching((read) => this.#load(read)));
  }

  /** Resolves to the new revision, or to undefined if the file is no longer what the request was made from. */
  save({ revision, tuning }: SaveRequest): Promise<string | undefined> {
    return this.#inTurn(async () => {
      if (!this.#target) return undefined;
      const { path, map } = this.#target;
      const text = stringifyLevelFile(map, tuning);
      const exists = existsSync(path);
      // A rename would replace a link, and pass over a file's being read-only.
      const real = exists ? await realpath(path) : path;
      if (exists) await access(real, constants.W_OK);
      const mode = exists ? (await stat(real)).mode : undefined;
      const draft = `${real}.${process.pid}.tmp`;
      try {
        await writeFile(draft, text, { flag: 'wx', mode, flush: true });
        if (revisionOf(path, await contentOf(path)) !== revision) return undefined;
        await rename(draft, real);
        return revisionOf(path, text);
      } finally {
        await rm(draft, { force: true });
      }
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #load(readAnew: ReadFile): Promise<Served> {
    // Each file is read once, so that the revision is that of the very bytes that were used.
    const files = new Map<string, Promise<Uint8Array>>();
    const read: ReadFile = (path) => {
      const bytes = files.get(path) ?? readAnew(path);
      files.set(path, bytes);
      return bytes;
    };
    const { file } = this;
    let level = await openLevel(file, read);
    const path = level.tuning ? file : levelFileBeside(file);
    const isScene = level.source.kind === 'scene';
    const content = isScene ? undefined : await contentOf(path, read);
    const map = content ? await mapNamedIn(content, path) : basename(file);
    const isForeign = !level.tuning && !isSameFile(resolveFrom(path, map), file) && !!content;
    if (content && !level.tuning && !isForeign) level = await openLevel(path, read);
    this.#target = isScene || isForeign ? undefined : { path, map };

    const { source, tuning } = level;
    if (isForeign)
      source.warnings.push(`${path} names another map, ${map}. It is not used, and changes are not saved.`);
    return {
      id: hashOf(resolve(this.#target?.path ?? file)),
      path: fromHere(tuning ? path : file),
      source,
      sourceRevision: hashOf(JSON.stringify(source)),
      tuning,
      target: this.#target && { path: fromHere(path), revision: revisionOf(path, content) },
    };
  }
}
