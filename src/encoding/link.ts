// Text packed to travel in an address, as `version.length.checksum.data`. The inflater does not check zlib's own sum.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { zlibSync } from 'fflate';
import { FlingboxError, messageOf } from '../error.js';
import { checksumOf } from './checksum.js';
import { inflate } from './inflate.js';

const LINK_VERSION = 1;

/** Bytes of text. A few kilobytes of link could otherwise unpack to fill the memory. */
export const MAX_LINK_TEXT = 16 * 1024 * 1024;

export function packLink(text: string): string {
  const data = toBase64url(zlibSync(new TextEncoder().encode(text), { level: 9 }));
  return [LINK_VERSION, data.length, checksumOf(data), data].join('.');
}

export function unpackLink(payload: string): string {
  const refuse = (cause: string): FlingboxError =>
    new FlingboxError(`This link is ${cause}. Ask for it again, or for the file.`);
  const version = Number(/^(\d{1,6})\./.exec(payload)?.[1]);
  if (version > LINK_VERSION) {
    throw new FlingboxError(
      `This link is version ${version}, from a newer Flingbox. This one reads up to version ${LINK_VERSION}: update it to open the link.`,
    );
  }
  const header = /^1\.(\d{1,9})\.([\da-f]{8})\./.exec(payload);
  if (!header) throw refuse(/^(1(\.\d*(\.[\da-f]{0,8})?)?)?$/.test(payload) ? 'cut off' : 'damaged');
  const length = Number(header[1]);
  // What follows the data is ignored: a link in a sentence often takes the full stop along.
  const data = payload.slice(header[0].length, header[0].length + length);
  if (data.length < length)
    throw refuse(`cut off: its last ${length - data.length} of ${length} characters are missing`);
  if (checksumOf(data) !== header[2]) throw refuse('damaged');
  try {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(inflate(fromBase64url(data), MAX_LINK_TEXT));
  } catch (error) {
    throw new FlingboxError(`This link cannot be opened: ${messageOf(error)}.`);
  }
}
