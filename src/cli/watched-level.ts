import { unwatchFile, watchFile } from 'node:fs';
import type { Level } from '../levels/level.js';
import { loadLevel } from '../levels/load-level.js';
import { readFromDisk } from './files.js';

/** Milliseconds. Polling sees editors that save by renaming, and files that do not exist yet. */
const POLL = 200;

/** Returns a function that loads the level. `onChange` runs when any file that the last load named changes. */
export function watchLevel(file: string, onChange: () => void): () => Promise<Level> {
  const watched = new Set<string>();
  const listener = (now: { mtimeMs: number }, before: { mtimeMs: number }): void => {
    if (now.mtimeMs || before.mtimeMs) onChange();
  };
  return async () => {
    const named = new Set<string>();
    const level = await loadLevel(file, (path) => {
      if (!watched.has(path)) watchFile(path, { interval: POLL, persistent: false }, listener);
      watched.add(path);
      named.add(path);
      return readFromDisk(path);
    });
    for (const path of watched) {
      if (named.has(path)) continue;
      unwatchFile(path, listener);
      watched.delete(path);
    }
    return level;
  };
}
