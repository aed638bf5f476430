import { gameFileOf } from '../export/game-file.js';
import { sceneAsPlayed } from './as-played.js';
import { openSource, writeOut } from './out-file.js';

export async function exportGame(file: string, out: string): Promise<void> {
  const page = gameFileOf(sceneAsPlayed(file, await openSource(file, out)));
  await writeOut(out, page);
  console.log(
    `Wrote ${out} (${Math.round(Buffer.byteLength(page) / 1000)} KB). Open it in a browser to play.`,
  );
}
