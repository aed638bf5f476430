import { constants, existsSync } from 'node:fs';
import { access, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';

/** Writes all of a file or none, so a full disk spoils nothing. `isWanted` is asked last, and its answer returned. */
export async function replaceFile(
  path: string,
  text: string,
  isWanted = () => Promise.resolve(true),
): Promise<boolean> {
  const exists = existsSync(path);
  // A rename would replace a link, and pass over a file's being read-only.
  const real = exists ? await realpath(path) : path;
  if (exists) await access(real, constants.W_OK);
  const mode = exists ? (await stat(real)).mode : undefined;
  const draft = `${real}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text, { flag: 'wx', mode, flush: true });
    if (!(await isWanted())) return false;
    await rename(draft, real);
    return true;
  } finally {
    await rm(draft, { force: true });
  }
}
