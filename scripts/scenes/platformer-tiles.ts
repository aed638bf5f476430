// The platformer's 16 px tileset. Each tile gives the colour of a pixel, and its collision shape if it has one.
import { noise } from '../../src/math/random.js';

type Pixels = (x: number, y: number) => string | undefined;
type Tile = { pixels: Pixels; shape?: object; type?: string };

const FULL = { x: 0, y: 0, width: 16, height: 16 };

function earth(x: number, y: number): string {
  const grain = noise(1, x >> 1, y >> 1);
  return grain < 0.08 ? '#7d4f3d' : grain > 0.94 ? '#b98660' : '#9c6747';
}

/** `depth` is in pixels below the surface. */
function turf(x: number, y: number, depth: number): string | undefined {
  if (depth < 0) return undefined;
  const fringe = 4 + Math.floor(noise(2, x >> 1) * 2.5);
  return depth < 1 ? '#a4e57a' : depth < fringe - 1 ? '#5fbf5a' : depth < fringe ? '#36854c' : earth(x, y);
}

const stone: Pixels = (x, y) => {
  const along = (x + (y & 8 ? 4 : 12)) % 16;
  return y % 8 === 7 || along === 15 ? '#40456f' : y % 8 === 0 || along === 0 ? '#b4bae3' : '#8188b8';
};

const crate: Pixels = (x, y) => {
  const rim = Math.min(x, y, 15 - x, 15 - y);
  return rim === 0 ? '#5d3a2a' : rim < 3 || Math.abs(x + y - 15) < 2 ? '#e8b06a' : '#b97d45';
};

function blob(x: number, y: number, radius: number): string | undefined {
  const inside = radius - Math.hypot(x, y);
  return inside < 0 ? undefined : inside < 1.2 ? '#2f7d57' : x + y < -radius / 2 ? '#7ad187' : '#4aa869';
}

/** By the character that stands for each in the level's picture. */
export const TILES: Record<string, Tile> = {
  '"': { pixels: (x, y) => turf(x, y, y), shape: FULL },
  '#': { pixels: earth, shape: FULL },
  '/': {
    pixels: (x, y) => turf(x, y, x + y - 15),
    shape: {
      x: 0,
      y: 0,
      polygon: [
        { x: 0, y: 16 },
        { x: 16, y: 0 },
        { x: 16, y: 16 },
      ],
    },
  },
  J: { pixels: (x, y) => turf(x, y, x + y + 1), shape: FULL },
  S: { pixels: stone, shape: FULL },
  '=': {
    pixels: (x, y) => (y > 4 ? undefined : y === 4 || x === 15 ? '#7a4a30' : y === 0 ? '#f6cc8a' : '#dd9f58'),
    shape: { ...FULL, height: 5 },
    type: 'platform',
  },
  B: { pixels: crate },
  b: { pixels: (x, y) => blob(x - 7.5, y - 15, 8) },
  f: {
    pixels: (x, y) =>
      Math.abs(x - 7) + Math.abs(y - 9) < 3
        ? x === 7 && y === 9
          ? '#ffc24a'
          : '#ffe3f0'
        : x === 7 && y > 9
          ? '#36854c'
          : undefined,
  },
  '|': { pixels: (x) => (x === 2 ? '#f4f0ff' : x === 3 ? '#a6abd3' : undefined) },
  F: {
    pixels: (x, y) =>
      x === 2 || x === 3 ? '#f4f0ff' : x > 3 && Math.abs(y - 5.5) < (16 - x) / 2.4 ? '#ff5d4f' : undefined,
  },
  s: { pixels: (x, y) => (stone(x, y) === '#40456f' ? '#4b4f78' : '#5a5f8c') },
};
