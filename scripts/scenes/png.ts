import { crc32 } from 'node:zlib';
import { zlibSync } from 'fflate';

function chunk(type: string, data: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const [length, check] = [data.length, crc32(body)].map((value) =>
    Buffer.from(value.toString(16).padStart(8, '0'), 'hex'),
  );
  return Buffer.concat([length, body, check]);
}

/** `colorAt` gives `#rrggbb`, or nothing for a clear pixel. */
export function png(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => string | undefined,
): Buffer {
  const header = Buffer.from([0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 6, 0, 0, 0]);
  const rows = Array.from({ length: height }, (_, y) => {
    const pixels = Array.from(
      { length: width },
      (_, x) => colorAt(x, y)?.slice(1).concat('ff') ?? '00000000',
    );
    return Buffer.from(`00${pixels.join('')}`, 'hex');
  });
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('IDAT', zlibSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
