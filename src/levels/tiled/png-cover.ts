// Which pixels of a PNG show. It needs no canvas, so Node and the browser agree.
import { decode, type DecodedPng, hasPngSignature } from 'fast-png';
import { inflate } from '../../encoding/inflate.js';
import type { ReadImage } from './images.js';

/** A larger picture would take seconds to decode. */
const MOST_PIXELS = 4096 * 2048;
/** Collision tiles are often drawn faint. */
const LEAST_ALPHA = 0.1;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

export type Cover = (x: number, y: number) => boolean;

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** The decoder inflates without a limit, so it gets only pixels, and only once their size is known to be sound. */
function decodeWithin(bytes: Uint8Array, limit: number): DecodedPng {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const kept = [bytes.subarray(0, 8)];
  const packed: Uint8Array[] = [];
  for (let at = 8, end; at + 12 <= bytes.length; at = end) {
    end = at + 12 + view.getUint32(at);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (PIXEL_CHUNKS.includes(type) && (type !== 'IHDR' || at === 8)) kept.push(bytes.subarray(at, end));
    if (type === 'IDAT') packed.push(bytes.subarray(at + 8, end - 4));
  }
  inflate(joined(packed), limit);
  return decode(joined(kept));
}

function coverOfPixels(
  { data, width, depth, channels, palette, transparency }: DecodedPng,
  clearColor?: string,
): Cover {
  const most = (1 << depth) - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const samplesAt = (x: number, y: number): number[] => {
    if (depth >= 8) return [...data.subarray((y * width + x) * channels, (y * width + x + 1) * channels)];
    return [(data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most];
  };
  const clear = clearColor && parseInt(clearColor.slice(1), 16);
  return (x, y) => {
    const samples = samplesAt(x, y);
    if (transparency?.every((sample, at) => sample === samples[at])) return false;
    const values =
      (channels === 1 && palette?.at(samples[0])) ||
      samples.map((sample) => Math.round((255 * sample) / most));
    const [red, green, blue, alpha = 255] = values.length > 2 ? values : [values[0], values[0], ...values];
    return alpha >= 255 * LEAST_ALPHA && ((red << 16) | (green << 8) | blue) !== clear;
  };
}

/** Undefined for any other kind of image, and for one that is damaged or very large. */
export function coverOf({ bytes, size, transparent }: ReadImage): Cover | undefined {
  if (!bytes || !size || size.width * size.height > MOST_PIXELS || !hasPngSignature(bytes)) return undefined;
  try {
    // At most 8 bytes a pixel, and some for each row.
    const cover = coverOfPixels(decodeWithin(bytes, 8 * (size.width + 1) * size.height), transparent);
    return (x, y) => x >= 0 && y >= 0 && x < size.width && y < size.height && cover(x, y);
  } catch {
    return undefined;
  }
}
