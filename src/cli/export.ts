import { existsSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { ReadFile } from '../encoding/text.js';
import { FlingboxError, messageOf } from '../error.js';
import { gameFileOf } from '../export/game-file.js';
import { levelFileBeside } from '../levels/level-file/format.js';
import { openLevel } from '../levels/load-level.js';
import { readFromDisk } from './files.js';

/** The same for every path to one file: through links of either kind, and in another letter case. */
function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

async function write(path: string, text: string): Promise<void> {
  try {
    if (existsSync(path) && !statSync(path).isFile()) throw new Error('it is not an ordinary file');
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (error) {
    throw new FlingboxError(`cannot write ${path}: ${messageOf(error)}`);
  }
}

export async function exportGame(file: string, out: string): Promise<void> {
  const inputs = new Map<string, string>();
  const read: ReadFile = async (path) => {
    const bytes = await readFromDisk(path);
    inputs.set(identityOf(path), path);
    return bytes;
  };
  read.list = readFromDisk.list;
  const { scene, warnings, source, tuning } = await openLevel(file, read);
  const input = existsSync(out) && inputs.get(identityOf(out));
  if (input) throw new FlingboxError(`--out would overwrite ${input}, which the game is made from`);

  for (const warning of warnings) console.error(`warning: ${warning}`);
  const beside = levelFileBeside(file);
  if (!tuning && source.kind !== 'scene' && existsSync(beside))
    console.error(`warning: this is the map alone. For the level as you tuned it, export ${beside}`);
  const page = gameFileOf(scene);
  await write(out, page);
  console.log(
    `Wrote ${out} (${Math.round(Buffer.byteLength(page) / 1000)} KB). Open it in a browser to play.`,
  );
}
