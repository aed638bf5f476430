import { gameFileOf } from '../export/game-file.js';
import type { Scene } from '../scene/scene.js';
import type { ExportRequest } from './arguments.js';
import { openAsPlayed, printOutsidePictures } from './open.js';
import { writeOut } from './out-file.js';

export async function exportGame({ files, bare, title, out }: ExportRequest): Promise<void> {
  const scenes: Scene[] = [];
  const outside = new Set<string>();
  for (const file of files) {
    const { level, outsidePictures } = await openAsPlayed({ file, bare });
    const place = files.length > 1 ? `${file}: ` : '';
    for (const warning of level.warnings) console.error(`warning: ${place}${warning}`);
    if (scenes.length < files.length - 1 && !canBeWon(level.scene))
      console.error(`warning: ${place}it has no goal and no targets, so nobody can get past it`);
    scenes.push(level.scene);
    for (const path of outsidePictures) outside.add(path);
  }
  const page = gameFileOf(scenes, title);
  await writeOut(out, 'an exported game', page);
  printOutsidePictures([...outside]);
  console.log(
    `Wrote ${out} (${Math.round(Buffer.byteLength(page) / 1000)} KB). Open it in a browser to play.`,
  );
}

function canBeWon({ bodies }: Scene): boolean {
  return bodies.some((body) => body.kind === 'prop' && (body.acts === 'goal' || body.acts === 'target'));
}
