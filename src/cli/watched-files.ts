import { unwatchFile, watchFile } from 'node:fs';
import type { ReadFile } from '../encoding/text.js';
import { readFromDisk } from '../levels/disk.js';

/** Milliseconds. Polling sees editors that save by renaming, and files that do not exist yet. */
const POLL = 200;

type Watching = <T>(load: (read: ReadFile) => Promise<T>) => Promise<T>;

/** Returns a function that runs a load. `onChange` runs when any file changes that was named since the last good one. */
export function watchFiles(onChange: (path: string) => void): Watching {
  const watched = new Set<string>();
  return async (load) => {
    const named = new Set<string>();
    const read: ReadFile = (path) => {
      if (!watched.has(path))
        watchFile(path, { interval: POLL, persistent: false }, (now, before) => {
          if (now.mtimeMs || before.mtimeMs) onChange(path);
        });
      watched.add(path);
      named.add(path);
      return readFromDisk(path);
    };
    const result = await load(read);
    for (const path of watched) {
      if (named.has(path)) continue;
      unwatchFile(path);
      watched.delete(path);
    }
    return result;
  };
}
