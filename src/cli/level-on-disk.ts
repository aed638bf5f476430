// The level that the command serves, and the one file that it writes.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { ReadFile } from '../encoding/text.js';
import { stringifyLevelFile } from '../levels/level-file/format.js';
import type { Change, SaveRequest, Served } from '../levels/level-file/served.js';
import {
  contentOf,
  fromHere,
  type LevelFile,
  type LevelRequest,
  openFromDisk,
  printOutsidePictures,
} from './open.js';
import { replaceFile } from './replace-file.js';
import { watchFiles } from './watched-files.js';

function hashOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

function revisionOf(path: string, content: string | Uint8Array | undefined): string {
  return hashOf(resolve(path), content === undefined ? '' : '\0', content ?? '');
}

export class LevelOnDisk {
  #target?: LevelFile;
  #listedPictures: string[] = [];
  /** Loads and saves take turns. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly #watching: ReturnType<typeof watchFiles>;

  constructor(
    private readonly request: LevelRequest,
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
      const isUnchanged = async (): Promise<boolean> => revisionOf(path, await contentOf(path)) === revision;
      return (await replaceFile(path, text, isUnchanged)) ? revisionOf(path, text) : undefined;
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #load(read: ReadFile): Promise<Served> {
    const { level, path, levelFile, outsidePictures } = await openFromDisk(this.request, read);
    this.#target = levelFile;
    printOutsidePictures(outsidePictures.filter((picture) => !this.#listedPictures.includes(picture)));
    this.#listedPictures = outsidePictures;
    const { source, tuning } = level;
    return {
      id: hashOf(resolve(levelFile?.path ?? path)),
      path: fromHere(path),
      source,
      sourceRevision: hashOf(JSON.stringify(source)),
      // The page proposes acts only for a map that has no tuning.
      tuning: this.request.bare && source.kind === 'map' ? {} : tuning,
      target: levelFile && {
        path: fromHere(levelFile.path),
        revision: revisionOf(levelFile.path, levelFile.content),
      },
    };
  }
}
