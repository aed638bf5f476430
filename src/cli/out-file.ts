// The file that `--out` names.
import { existsSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { ReadFile } from '../encoding/text.js';
import { FlingboxError, messageOf } from '../error.js';
import { openLevel } from '../levels/load-level.js';
import { readFromDisk } from './files.js';

/** The same for every path to one file: through links of either kind, and in another letter case. */
function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

export async function writeOut(path: string, text: string): Promise<void> {
  try {
    if (existsSync(path) && !statSync(path).isFile()) throw new Error('it is not an ordinary file');
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  } catch (error) {
    throw new FlingboxError(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Opens a level, and refuses an `out` that is one of its files. */
export async function openSource(file: string, out: string | undefined): ReturnType<typeof openLevel> {
  const inputs = new Map<string, string>();
  const read: ReadFile = async (path) => {
    const bytes = await readFromDisk(path);
    inputs.set(identityOf(path), path);
    return bytes;
  };
  read.list = readFromDisk.list;
  const level = await openLevel(file, read);
  const input = out !== undefined && existsSync(out) && inputs.get(identityOf(out));
  if (input) throw new FlingboxError(`--out would overwrite ${input}, which the game is made from`);
  return level;
}
