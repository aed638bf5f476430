import { fromBase64any } from '@exodus/bytes/base64.js';
import { Decompress } from 'fflate';
import { FlingboxError } from '../error.js';

/** Takes compressed bytes piece by piece, and calls back with what they unpack to. */
type Unpacker = (onData: (bytes: Uint8Array) => void) => {
  push(bytes: Uint8Array, last: boolean): unknown;
};

/** Deflate grows at most about a thousandfold, so one slice never unpacks to more than 16 MB. */
const SLICE = 16_384;

export function pastLimit(limit: number): FlingboxError {
  return new FlingboxError(`the data inflates past the limit of ${limit} bytes`);
}

/** Undefined for text that is not base64. Files may break it into lines. */
export function bytesOfBase64(text: string): Uint8Array | undefined {
  try {
    return fromBase64any(text.replace(/\s+/g, ''));
  } catch {
    return undefined;
  }
}

/** Unpacks gzip or zlib, and stops as soon as the result passes `limit` bytes. Errors give only the cause. */
export function inflate(
  packed: Uint8Array,
  limit: number,
  unpacker: Unpacker = (onData) => new Decompress(onData),
): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  try {
    const stream = unpacker((bytes) => {
      size += bytes.length;
      if (size > limit) throw pastLimit(limit);
      parts.push(bytes.slice());
    });
    for (let at = 0; at < packed.length; at += SLICE)
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  } catch (error) {
    throw error instanceof FlingboxError
      ? error
      : new FlingboxError('the compressed data is damaged or cut off');
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
