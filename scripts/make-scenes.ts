// Writes the generated scenes in public/scenes, and the template's levels and art.
import { writeFileSync } from 'node:fs';
import { stringifyScene } from '../src/scene/stringify.js';
import { SCENE_MAKERS } from './scenes/index.js';
import { platformerFiles } from './scenes/platformer.js';
import { heroFiles } from './template/hero.js';
import { levelFiles } from './template/levels.js';

function write(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files))
    writeFileSync(new URL(`../${folder}/${name}`, import.meta.url), content);
}

for (const [name, make] of Object.entries(SCENE_MAKERS))
  write('public/scenes', { [`${name}.json`]: stringifyScene(make()) });
write('public/scenes', platformerFiles());
write('template/public/levels', levelFiles());
write('template/public/art', heroFiles());
