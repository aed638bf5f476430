import { gameFileOf } from '../export/game-file.js';
import { type LevelRequest, openAsPlayed, printOutsidePictures, printWarnings } from './open.js';
import { writeOut } from './out-file.js';

export async function exportGame(request: LevelRequest, out: string): Promise<void> {
  const { level, outsidePictures } = await openAsPlayed(request);
  printWarnings(level);
  const page = gameFileOf(level.scene);
  await writeOut(out, 'an exported game', page);
  printOutsidePictures(outsidePictures);
  console.log(
    `Wrote ${out} (${Math.round(Buffer.byteLength(page) / 1000)} KB). Open it in a browser to play.`,
  );
}
