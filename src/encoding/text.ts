// Bytes to text, however the file was saved.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FlingboxError, messageOf } from '../error.js';

export const MAX_FILE_BYTES = 128 * 1024 * 1024;

export type ReadFile = ((path: string) => Promise<Uint8Array>) & {
  /** The names of the files in a folder. It finds a map's Tiled project, whatever that is called. */
  list?: (folder: string) => Promise<string[]>;
};

export async function readBytes(path: string, read: ReadFile): Promise<Uint8Array> {
  let bytes: Uint8Array;
  try {
    bytes = await read(path);
  } catch (error) {
    if (error instanceof FlingboxError) throw error;
    const missing = (error as { code?: unknown } | undefined)?.code === 'ENOENT';

    throw new FlingboxError(`${path}: ${missing ? 'no such file' : `cannot be read: ${messageOf(error)}`}`);
  }
  checkFileSize(path, bytes.length);
  return bytes;
}

export function checkFileSize(path: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new FlingboxError(`${path}: the file is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MB`);
}

/** UTF-8, or UTF-16 by its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** A few returns before a line feed are one ending. Without a bound, a long run of them takes quadratic time. */
const LINE_END = /\r{0,8}\n|[\r\u0085\u2028\u2029]/g;

export function splitLines(text: string, most?: number): string[] {
  return text.split(LINE_END, most);
}

export function placeIn(text: string, offset: number): string {
  const before = text.slice(0, offset);
  let line = 1;
  let start = 0;
  for (const end of before.matchAll(LINE_END)) [line, start] = [line + 1, end.index + end[0].length];
  return `line ${line}, column ${before.length - start + 1}`;
}
