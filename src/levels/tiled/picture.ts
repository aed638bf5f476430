// Whether a file really is a picture, and all there. A map can name any file, and a scene is passed on with its pictures.
import { parseXml } from '@rgrove/parse-xml';
import { decodeText } from '../../encoding/text.js';

type Format = {
  /** As in `image/png`. */
  type: string;
  /** Matches the first bytes, taken as one character each. */
  header: RegExp;
  /** Where the picture ends, by its own structure. It may throw a RangeError on reading past the file's end. */
  end: (file: DataView) => number;
};

const HEADER_BYTES = 32;
const PNG_END_CHUNK = 0x49454e44;

function endOfPng(file: DataView): number {
  let at = 8;
  while (file.getUint32(at + 4) !== PNG_END_CHUNK) at += 12 + file.getUint32(at);
  return at + 12;
}

function endOfJpeg(file: DataView): number {
  let at = 2;
  // Segments are stepped over, since a thumbnail in one has an end marker of its own.
  for (let marker; (marker = file.getUint16(at)) !== 0xffd9;) {
    const isSegment = marker >= 0xffc0 && marker < 0xffff && (marker < 0xffd0 || marker > 0xffd8);
    at += isSegment ? 2 + file.getUint16(at + 2) : 1;
  }
  return at + 2;
}

function endOfGif(file: DataView): number {
  const [image, trailer] = [0x2c, 0x3b];
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteBytes(file.getUint8(10));
  while (file.getUint8(at) !== trailer) {
    at += file.getUint8(at) === image ? 11 + paletteBytes(file.getUint8(at + 9)) : 2;
    while (file.getUint8(at)) at += 1 + file.getUint8(at);
    at++;
  }
  return at + 1;
}

function endOfBmp(file: DataView): number {
  const number = (at: number): number => Math.abs(file.getInt32(at, true));
  const short = (at: number): number => file.getUint16(at, true);
  const isOldest = number(14) === 12;
  const isCompressed = !isOldest && ![0, 3, 6].includes(number(30));
  const [width, height, bits] = isOldest ? [18, 20, 24].map(short) : [number(18), number(22), short(28)];
  return number(10) + (isCompressed ? number(34) : 4 * Math.ceil((width * bits) / 32) * height);
}

/* eslint-disable no-control-regex -- The headers are binary. */
const FORMATS: Format[] = [
  { type: 'png', header: /^\x89PNG\r\n\x1a\n\0\0\0\rIHDR/, end: endOfPng },
  { type: 'jpeg', header: /^\xff\xd8\xff[\xc0-\xff]/, end: endOfJpeg },
  // Text has no control characters, and the sizes that follow a real signature do.
  { type: 'gif', header: /^GIF8[79]a.{0,7}[\0-\x08]/s, end: endOfGif },
  { type: 'webp', header: /^RIFF.{4}WEBPVP8[ LX]/s, end: (file) => 8 + file.getUint32(4, true) },
  // The length of one of the known headers, then the width and the height, then one plane.
  {
    type: 'bmp',
    header: /^BM.{12}(\x0c\0{3}.{4}|[\x28\x34\x38\x40\x6c\x7c]\0{3}.{8})\x01\0/s,
    end: endOfBmp,
  },
];
/* eslint-enable no-control-regex */

export type Picture = { type: string; isWhole: boolean };

/** Only a document whose root is `svg`, and no page or note that holds one. */
function svgOf(bytes: Uint8Array): Picture | undefined {
  const text = decodeText(bytes);
  if (!/^\s*</.test(text)) return undefined;
  const type = 'svg+xml';
  const isSvg = (tag = ''): boolean => /^(\w+:)?svg$/.test(tag);
  try {
    // Illustrator declares entities of its own, which the parser does not read.
    const { root } = parseXml(text, { ignoreUndefinedEntities: true });
    return isSvg(root?.name) ? { type, isWhole: true } : undefined;
  } catch {
    return isSvg(/<([\w:]+)/.exec(text)?.[1]) ? { type, isWhole: false } : undefined;
  }
}

/** Undefined for a file that is no picture of a kind that browsers draw. */
export function pictureOf(bytes: Uint8Array): Picture | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, HEADER_BYTES));
  const format = FORMATS.find(({ header }) => header.test(start));
  if (!format) return svgOf(bytes);
  const { type, end } = format;
  try {
    return { type, isWhole: end(new DataView(bytes.buffer, bytes.byteOffset, bytes.length)) <= bytes.length };
  } catch {
    return { type, isWhole: false };
  }
}
