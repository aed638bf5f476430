import { FlingboxError } from '../../error.js';
import type { Level, Progress } from '../../levels/level.js';
import { parseScene } from '../../scene/parse.js';
import { loadCodecs } from './lazy-codecs.js';

/** In the menu's order. The first one opens first. */
export const BUILT_IN_SCENES = [
  { id: 'arena', title: 'Arena', file: 'arena.json' },
  { id: 'yard', title: 'Yard', file: 'yard.json' },
  { id: 'machines', title: 'Machines', file: 'machines.json' },
  { id: 'rooms', title: 'Rooms', file: 'rooms.json' },
  { id: 'platformer', title: 'Platformer (Tiled)', file: 'platformer.tmx' },
  { id: 'skyway', title: 'Skyway', file: 'skyway.json' },
  { id: 'slingshot', title: 'Slingshot', file: 'slingshot.json' },
  { id: 'horde', title: 'Horde', file: 'horde.json' },
  { id: 'vast', title: 'Vast', file: 'vast.json' },
  { id: 'polygons', title: 'Polygon lab', file: 'polygons.json' },
  { id: 'classic', title: 'Classic', file: 'classic.txt' },
];

const FOLDER = '../../../public/scenes/';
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
  const path = FOLDER + name;
  if (path in FILES) return new TextEncoder().encode(await FILES[path]());
  return (await loadCodecs()).fromBase64((await IMAGES[path]()).split(',')[1]);
}

export async function loadBuiltIn(id: string, progress?: Progress): Promise<Level> {
  const entry = BUILT_IN_SCENES.find((scene) => scene.id === id);
  // A scene of our own needs none of the readers, which keeps them out of the first load.
  if (entry?.file.endsWith('.json'))
    return { scene: parseScene(JSON.parse(await FILES[FOLDER + entry.file]())), warnings: [] };
  if (entry) return (await loadCodecs()).loadLevel(entry.file, readBuiltIn, progress);
  const known = BUILT_IN_SCENES.map((scene) => scene.id).join(', ');
  throw new FlingboxError(`There is no built-in scene "${id}". Try ${known}.`);
}
