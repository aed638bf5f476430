import { encode } from 'fast-png';

/** A PNG whose pixels are `colorAt(x, y)`, as red, green, blue and perhaps alpha. False is clear. */
export function png(width, height, colorAt: (x, y) => number[] | false = () => [0, 0, 0]) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    if (color) data.set([...color, 255].slice(0, 4), 4 * at);
  }
  return encode({ width, height, data });
}
