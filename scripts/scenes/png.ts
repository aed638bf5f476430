import { encode } from 'fast-png';

/** `colorAt` gives `#rrggbb`, or nothing for a clear pixel. */
export function png(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => string | undefined,
): Uint8Array {
  const data = Buffer.alloc(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const color = colorAt(pixel % width, Math.floor(pixel / width));
    if (color) data.write(`${color.slice(1)}ff`, 4 * pixel, 'hex');
  }
  return encode({ width, height, data });
}
