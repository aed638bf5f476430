// Bytes to text, however the file was saved.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FlingboxError, messageOf } from '../error.js';

export const MAX_FILE_BYTES = 128 * 1024 * 1024;

export type ReadFile = ((path: string) => Promise<Uint8Array>) & {
  /** The names of the files in a folder. It finds a map's Tiled project, whatever that is called. */
  list?: (folder: string) => Promise<string[]>;
};

/** Not by `instanceof`, which fails for Node's buffers under jsdom. */
const isBytes = (value: unknown): value is Uint8Array => ArrayBuffer.isView(value) && 'length' in value;

export async function readBytes(path: string, read: ReadFile): Promise<Uint8Array> {
  let bytes: unknown;
  try {
    bytes = await read(path);
  } catch (error) {
    if (error instanceof FlingboxError) throw error;
    const missing = (error as { code?: unknown } | undefined)?.code === 'ENOENT';

    throw new FlingboxError(`${path}: ${missing ? 'no such file' : `cannot be read: ${messageOf(error)}`}`);
  }
  if (bytes instanceof ArrayBuffer) bytes = new Uint8Array(bytes);
  if (!isBytes(bytes))
    throw new FlingboxError(`${path}: read must give the file's bytes, as a Uint8Array or an ArrayBuffer`);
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
