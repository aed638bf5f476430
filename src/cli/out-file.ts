// The file that `--out` names. It replaces only an earlier output of its own kind.
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseJson } from '../encoding/json.js';
import { decodeText } from '../encoding/text.js';
import { FlingboxError, messageOf } from '../error.js';
import { contentOf } from './open.js';
import { replaceFile } from './replace-file.js';

const IS_OF_KIND = {
  'a recording': async (text: string): Promise<boolean> => {
    const data = await parseJson(text, '').catch(() => undefined);
    return (data as { format?: unknown } | undefined)?.format === 'flingbox-recording';
  },
  'an exported game': (text: string): boolean =>
    text.split('<title>', 1)[0].includes('<meta name="generator" content="Flingbox">') &&
    /<script (class="level"|id="scene") type="application\/json">/.test(text),
};

type Kind = keyof typeof IS_OF_KIND;

/** For a command to call before long work. An empty file has nothing to lose. */
export async function checkOut(path: string, kind: Kind): Promise<void> {
  const content = await contentOf(path).catch((error: unknown) => {
    throw new FlingboxError(`cannot write ${messageOf(error).replace('cannot be read: ', '')}`);
  });
  if (content?.length && !(await IS_OF_KIND[kind](decodeText(content))))
    throw new FlingboxError(`--out would overwrite ${path}, which is not ${kind}. Choose another name`);
  // Every command would take it for its map's level file, and fail.
  if (/\.flingbox\.json$/i.test(path))
    throw new FlingboxError(`--out cannot be ${path}, which is a level file's name. Choose another name`);
}

export async function writeOut(path: string, kind: Kind, text: string): Promise<void> {
  await checkOut(path, kind);
  try {
    await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, text);
  } catch (error) {
    throw new FlingboxError(`cannot write ${path}: ${messageOf(error)}`);
  }
}
