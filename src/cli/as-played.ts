import { existsSync } from 'node:fs';
import { levelFileBeside } from '../levels/level-file/format.js';
import { withProposedActs } from '../levels/level-file/proposed-acts.js';
import type { TunedLevel } from '../levels/level-file/tuned-level.js';
import type { Scene } from '../scene/scene.js';

/** The scene that the app makes of a file alone. It says where that differs from what the user may expect. */
export function sceneAsPlayed(file: string, opened: TunedLevel): Scene {
  const { scene, warnings, tuning } = withProposedActs(opened);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  if (opened.tuning || opened.source.kind === 'scene') return scene;

  const beside = levelFileBeside(file);
  if (existsSync(beside))
    console.error(`warning: this is the map alone. For the level as you tuned it, name ${beside}`);
  const { classes = {}, layers = {} } = tuning?.choices ?? {};
  const proposed = [
    ...Object.entries(classes).map(([name, acts]) => `${JSON.stringify(name)} as ${acts}`),
    ...Object.entries(layers).map(([name, { acts }]) => `${JSON.stringify(name)} as ${acts}`),
  ];
  if (proposed.length)
    console.error(`note: as the app does, and loadLevel does not, this takes ${proposed.join(', ')}`);
  return scene;
}
