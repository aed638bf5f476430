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

function causeOf(error: unknown): FlingboxError {
  return error instanceof FlingboxError
    ? error
    : new FlingboxError('the compressed data is damaged or cut off');
}

/** As `inflate`, by the platform's own unpacker: slow to start, but far quicker on megabytes. */
export async function inflateLarge(packed: Uint8Array, limit: number): Promise<Uint8Array> {
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.slice(at, (at += SLICE))) : stream.close()),
  });
  const isGzip = packed[0] === 0x1f;
  const reader = slices.pipeThrough(new DecompressionStream(isGzip ? 'gzip' : 'deflate')).getReader();
  const whole = new Uint8Array(limit);
  try {
    for (let size = 0; ;) {
      const { value } = await reader.read();
      if (!value) return whole.subarray(0, size);
      if (size + value.length > limit) throw pastLimit(limit);
      whole.set(value, size);
      size += value.length;
    }
  } catch (error) {
    await reader.cancel().catch(() => undefined);
    throw causeOf(error);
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
    throw causeOf(error);
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
