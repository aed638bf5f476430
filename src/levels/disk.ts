// Files in Node. Its modules are asked for at run time, so that a bundler for the browser finds no import of them.
import { checkFileSize } from '../encoding/text.js';
import { FlingboxError } from '../error.js';

function fileSystem(): typeof import('node:fs/promises') {
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (files) return files;
  throw new FlingboxError(
    'Only Node can read a level from disk. In a browser, use fetchLevel(url) from flingbox/game, or give loadLevel a reader',
  );
}

/** Looks before it reads, so that a huge file or a device is refused at once. */
export async function readFromDisk(path: string): Promise<Uint8Array> {
  const info = await fileSystem().stat(path);
  if (!info.isFile()) throw new Error(info.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  checkFileSize(path, info.size);
  return fileSystem().readFile(path);
}

readFromDisk.list = (folder: string): Promise<string[]> => fileSystem().readdir(folder);
