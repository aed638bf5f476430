import { existsSync } from 'node:fs';
import { gameFileOf } from '../export/game-file.js';
import { levelFileBeside } from '../levels/level-file/format.js';
import { openSource, writeOut } from './out-file.js';

export async function exportGame(file: string, out: string): Promise<void> {
  const { scene, warnings, source, tuning } = await openSource(file, out);

  for (const warning of warnings) console.error(`warning: ${warning}`);
  const beside = levelFileBeside(file);
  if (!tuning && source.kind !== 'scene' && existsSync(beside))
    console.error(`warning: this is the map alone. For the level as you tuned it, export ${beside}`);
  const page = gameFileOf(scene);
  await writeOut(out, page);
  console.log(
    `Wrote ${out} (${Math.round(Buffer.byteLength(page) / 1000)} KB). Open it in a browser to play.`,
  );
}
