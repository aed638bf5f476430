// A tile layer's data, in every encoding, as tile ids.
import { Decompress } from 'fzstd';
import { FlingboxError, messageOf } from '../../error.js';
import type { Rect } from '../../math/rect.js';
import { MAX_CELLS } from '../../scene/fields.js';
import { bytesOfBase64, inflate, pastLimit } from '../../encoding/inflate.js';
import type { Item } from '../item.js';

/** In cells. A finite layer is one block, and an infinite one has many. */
export type Block = Rect & { gids: Uint32Array };

/** `found` is how many cells the data held, which need not be how many it should. */
type Cells = { gids: Uint32Array; found: number };

export const MAX_GID = 0xffffffff;
/** Bytes. No setting of zstd uses a larger window unless it is forced to. */
const MAX_ZSTD_WINDOW = 1 << 27;

export function checkSize(item: Item, width: number, height: number): void {
  if (width <= MAX_CELLS && height <= MAX_CELLS) return;
  throw item.refuse(`${width} x ${height} cells is larger than the limit of ${MAX_CELLS} x ${MAX_CELLS}`);
}

function parseCsv(text: string, count: number): Cells {
  const gids = new Uint32Array(Math.min(count, text.length));
  let found = 0;
  for (let at = 0, number = -1; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 44;
    if (code >= 48 && code <= 57) {
      number = Math.max(number, 0) * 10 + code - 48;
    } else if ((code !== 44 && code > 32) || number > MAX_GID) {
      throw new FlingboxError(`cell ${found + 1} is not a tile id`);
    } else if (number >= 0) {
      gids[found++] = number;
      number = -1;
    }
  }
  return { gids, found };
}

/** The unpacker sets aside as much memory as the header asks for, before any data is seen. */
function checkZstdHeader(bytes: Uint8Array, limit: number): void {
  const flags = bytes[4];
  const sizeAt = 5 + [0, 1, 2, 4][flags & 3];
  const isOneSegment = flags & 32;
  const asked = isOneSegment
    ? bytes.subarray(sizeAt, sizeAt + (1 << (flags >> 6))).reduceRight((size, byte) => size * 256 + byte, 0)
    : (1 << Math.min(bytes[5] >> 3, 20)) * 1024;
  if (asked > (isOneSegment ? limit : MAX_ZSTD_WINDOW)) throw pastLimit(limit);
}

function parseBase64(text: string, compression: string, count: number): Cells {
  let bytes = bytesOfBase64(text);
  if (!bytes) throw new FlingboxError('the data is not valid base64');
  if (compression === 'zstd') {
    checkZstdHeader(bytes, 4 * count);
    bytes = inflate(bytes, 4 * count, (onData) => new Decompress(onData));
  } else if (compression === 'gzip' || compression === 'zlib') bytes = inflate(bytes, 4 * count);
  else if (compression) throw new FlingboxError(`the compression "${compression}" is not known`);
  // The ids are little-endian, as is every machine that runs JavaScript today.
  return { gids: new Uint32Array(bytes.buffer, 0, bytes.length >> 2), found: bytes.length / 4 };
}

function parseCells(data: unknown, layer: Item, count: number): Cells {
  const encoding = layer.text('encoding');
  if (Array.isArray(data)) {
    const bad = data.findIndex((gid) => !Number.isInteger(gid) || Math.abs(gid as number) > MAX_GID);
    if (bad >= 0) throw new FlingboxError(`cell ${bad + 1} is not a tile id`);
    return { gids: Uint32Array.from(data as number[]), found: data.length };
  }
  if (typeof data !== 'string') throw new FlingboxError('the data is missing');
  if (encoding === 'csv') return parseCsv(data, count);
  if (encoding === 'base64') return parseBase64(data, layer.text('compression'), count);
  throw new FlingboxError(`the encoding "${encoding}" is not known`);
}

/** `reserve` is told each block's number of cells before they are unpacked, and may refuse. */
export function readBlocks(layer: Item, map: Item, reserve: (cells: number) => void): Block[] {
  const { data } = layer.fields;
  const isBlank = typeof data === 'string' ? !data.trim() : !Array.isArray(data) || !data.length;
  const chunked = layer.has('chunks') || (map.flag('infinite') && isBlank);
  const blocks: Block[] = [];
  for (const item of chunked ? layer.list('chunks', 'chunk') : [layer]) {
    const [width, height] = ['width', 'height'].map((key) =>
      item.count(key, 0, chunked ? undefined : map.count(key, 0)),
    );
    const [x, y] = ['x', 'y'].map((key) => (chunked ? item.count(key, -Infinity) : 0));
    checkSize(item, width, height);
    reserve(width * height);
    let gids: Uint32Array, found: number;
    try {
      ({ gids, found } = parseCells(item.fields.data, layer, width * height));
    } catch (error) {
      throw item.refuse(messageOf(error));
    }
    if (found !== width * height)
      throw item.refuse(
        `the data has the wrong length: ${found} cells, where ${width} x ${height} needs ${width * height}${found < width * height ? '. It may be cut off' : ''}`,
      );
    blocks.push({ x, y, width, height, gids });
  }
  return blocks;
}

/** The smallest rectangle of cells around a block's tiles, as its two corners. */
export function usedCorners({ x, y, width, gids }: Block): { x: number; y: number }[] {
  let [left, right] = [width, 0];
  const [first, last] = [gids.findIndex((gid) => gid > 0), gids.findLastIndex((gid) => gid > 0)];
  for (let at = first; at >= 0 && at <= last; at++) {
    if (!gids[at]) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
  }
  return first < 0
    ? []
    : [
        { x: x + left, y: y + Math.floor(first / width) },
        { x: x + right, y: y + Math.floor(last / width) + 1 },
      ];
}
