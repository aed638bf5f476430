import { fromBase64 } from '../../encoding/base64.js';
import { FlingboxError } from '../../error.js';
import type { Level, Progress } from '../../levels/level.js';
import { loadLevel } from '../../levels/load-level.js';

/** In the menu's order. The first one opens first. */
export const BUILT_IN_SCENES = [
  { id: 'arena', title: 'Arena', file: 'arena.json' },
  { id: 'yard', title: 'Yard', file: 'yard.json' },
  { id: 'machines', title: 'Machines', file: 'machines.json' },
  { id: 'rooms', title: 'Rooms', file: 'rooms.json' },
  { id: 'platformer', title: 'Platformer (Tiled)', file: 'platformer.tmx' },
  { id: 'slingshot', title: 'Slingshot', file: 'slingshot.json' },
  { id: 'horde', title: 'Horde', file: 'horde.json' },
  { id: 'vast', title: 'Vast', file: 'vast.json' },
  { id: 'polygons', title: 'Polygon lab', file: 'polygons.json' },
  { id: 'classic', title: 'Classic', file: 'classic.txt' },
];

// As modules the files load on demand from any base path, and from inside another project's bundle.
const FILES = import.meta.glob<string>('../../../public/scenes/*.{json,txt,tmx,tsj}', {
  query: '?raw',
  import: 'default',
});
const IMAGES = import.meta.glob<string>('../../../public/scenes/*.png', {
  query: '?inline',
  import: 'default',
});

async function readBuiltIn(name: string): Promise<Uint8Array> {
  const path = `../../../public/scenes/${name}`;
  if (path in FILES) return new TextEncoder().encode(await FILES[path]());
  return fromBase64((await IMAGES[path]()).split(',')[1]) ?? new Uint8Array();
}

export function loadBuiltIn(id: string, progress?: Progress): Promise<Level> {
  const entry = BUILT_IN_SCENES.find((scene) => scene.id === id);
  if (entry) return loadLevel(entry.file, readBuiltIn, progress);
  const known = BUILT_IN_SCENES.map((scene) => scene.id).join(', ');
  return Promise.reject(new FlingboxError(`There is no built-in scene "${id}". Try ${known}.`));
}
