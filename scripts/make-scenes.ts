// Writes the generated scenes in public/scenes.
import { writeFileSync } from 'node:fs';
import { stringifyScene } from '../src/scene/stringify.js';
import { SCENE_MAKERS } from './scenes/index.js';
import { platformerFiles } from './scenes/platformer.js';

for (const [name, make] of Object.entries(SCENE_MAKERS)) {
  writeFileSync(new URL(`../public/scenes/${name}.json`, import.meta.url), stringifyScene(make()));
}
for (const [name, content] of Object.entries(platformerFiles())) {
  writeFileSync(new URL(`../public/scenes/${name}`, import.meta.url), content);
}
