import { readdir, readFile, stat } from 'node:fs/promises';
import { checkFileSize } from '../encoding/text.js';

/** Looks before it reads, so that a huge file or a device is refused at once. */
export async function readFromDisk(path: string): Promise<Uint8Array> {
  const info = await stat(path);
  if (!info.isFile()) throw new Error(info.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  checkFileSize(path, info.size);
  return readFile(path);
}

readFromDisk.list = (folder: string): Promise<string[]> => readdir(folder);
