import { COLORS } from './palette.js';

const NAMED = new Map([
  ['', COLORS.amber],
  ['gold', COLORS.amber],
  ['yellow', COLORS.amber],
  ['red', COLORS.coral],
  ['green', COLORS.mint],
  ['blue', COLORS.blue],
  ['purple', COLORS.enemy],
  ['silver', '#d5d9ec'],
]);

/** A key and its doors share a colour. A `key` that names a colour gets that one. */
export function keyColor(key: string): string {
  // Steps of the golden angle keep "1", "2" and "3" far apart.
  const hue = [...key].reduce((sum, letter) => (sum * 7 + letter.charCodeAt(0) * 137) % 360, 0);
  return NAMED.get(key.toLowerCase()) ?? `hsl(${hue}, 85%, 66%)`;
}
