import type { ReadFile } from '../encoding/text.js';
import { FlingboxError } from '../error.js';
import type { Level } from './level.js';
import { loadLevel } from './load-level.js';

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

/** Opens any level from a server, with the tilesets and images that it names. */
export async function fetchLevelAt(url: URL): Promise<Level> {
  if (url.protocol !== 'data:' && url.protocol !== 'blob:') {
    const path = url.pathname.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
    const read = readerAt(url);
    return loadLevel(path, read);
  }
  // A bundler puts a small file into its URL. Such a level has no neighbours.
  return loadLevel('level', async (path) => {
    if (path !== 'level') throw new FlingboxError(`${path}: no such file`);
    return new Uint8Array(await (await fetch(url)).arrayBuffer());
  });
}
