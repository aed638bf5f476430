import { FlingboxError } from '../error.js';
import { type Level, loadLevel } from '../levels/load-level.js';

/** In the menu's order. The first one opens first. */
export const BUILT_IN_SCENES = [
  { id: 'arena', title: 'Arena', file: 'arena.json' },
  { id: 'yard', title: 'Yard', file: 'yard.json' },
  { id: 'rooms', title: 'Rooms', file: 'rooms.json' },
  { id: 'classic', title: 'Classic', file: 'classic.txt' },
];

// As modules the files load on demand from any base path, and from inside another project's bundle.
const FILES = import.meta.glob<string>('../../public/scenes/*', { query: '?raw', import: 'default' });

async function readBuiltIn(name: string): Promise<Uint8Array> {
  return new TextEncoder().encode(await FILES[`../../public/scenes/${name}`]());
}

export function loadBuiltIn(id: string): Promise<Level> {
  const entry = BUILT_IN_SCENES.find((scene) => scene.id === id);
  if (entry) return loadLevel(entry.file, readBuiltIn);
  const known = BUILT_IN_SCENES.map((scene) => scene.id).join(', ');
  return Promise.reject(new FlingboxError(`There is no built-in scene "${id}". Try ${known}.`));
}
