import type { ReadFile } from '../encoding/text.js';
import { FlingboxError } from '../error.js';
import { checkOptions } from '../options.js';
import type { Level } from './level.js';
import { loadLevel } from './load-level.js';
import { resolveFrom } from './paths.js';

export type FetchOptions = {
  /** The path from a Tiled map to its project, which a server cannot be searched for. */
  project?: string;
  /** Gives a map that is opened by itself the acts that the app proposes from its names. */
  proposedActs?: boolean;
};

/** Reads paths on the server that `url` is on. */
function readerAt(url: URL): ReadFile {
  return async (path) => {
    const address = new URL(path.split(/[\\/]/).map(encodeURIComponent).join('/'), url);
    // A map may name a network share or a drive of its author's, and those are no files of this server's.
    const response = address.origin === url.origin ? await fetch(address) : undefined;
    // Many servers answer with their index page for a file that they lack.
    if (!response || response.status === 404 || response.headers.get('content-type')?.startsWith('text/html'))
      throw new FlingboxError(`${path}: no such file`);
    if (!response.ok) throw new FlingboxError(`${path}: the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  };
}

/** A bundler puts a small file into its URL. Such a level has no neighbours. */
function inlinedReader(url: URL): ReadFile {
  return async (path) => {
    if (path !== 'level') throw new FlingboxError(`${path}: no such file`);
    return new Uint8Array(await (await fetch(url)).arrayBuffer());
  };
}

/** Opens any level from a server. */
export async function fetchLevelAt(url: URL, options: FetchOptions = {}): Promise<Level> {
  checkOptions('fetchLevel', options, ['project', 'proposedActs']);
  const { project, proposedActs } = options;
  if (project !== undefined && typeof project !== 'string')
    throw new FlingboxError('fetchLevel: project must be a path, as text');
  if (url.protocol === 'data:' || url.protocol === 'blob:')
    return loadLevel('level', { read: inlinedReader(url), proposedActs });
  const path = url.pathname.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  const read = readerAt(url);
  // The map's reader would pass over a missing project in silence.
  if (project) await read(resolveFrom(path, project));
  // A server lists no folders, and guessing the project's name would fill the console with failed requests.
  read.list = (): Promise<string[]> => Promise.resolve(project ? [project] : []);
  return loadLevel(path, { read, proposedActs });
}
