// Maps of 30 x 14 cells, painted from blocks.
import { objects, sceneOf } from './tiled.js';

export const [COLUMNS, ROWS] = [30, 14];

/** From blocks of [column, row, width, height, tile id]. */
export function painted(name, blocks, more = {}) {
  const data = new Array(COLUMNS * ROWS).fill(0);
  for (const [x, y, width = 1, height = 1, gid = 1] of blocks)
    for (let row = y; row < y + height; row++) data.fill(gid, row * COLUMNS + x, row * COLUMNS + x + width);
  return { type: 'tilelayer', name, width: COLUMNS, height: ROWS, data, ...more };
}
/** In cells of 64 px. */
export const box = ([x, y, width = 1, height = 1], more = {}) => ({
  x: 64 * x,
  y: 64 * y,
  width: 64 * width,
  height: 64 * height,
  ...more,
});
export const boxes = (name, blocks, more = {}) =>
  objects(
    name,
    blocks.map((block) => box(block, more)),
  );
export const level = (layers, more = {}) => sceneOf(layers, { width: COLUMNS, height: ROWS, ...more });
export const solids = ({ map }) =>
  map.layers.flatMap(({ name, solid, oneWay }) => (solid ? [oneWay ? `${name}, one-way` : name] : []));
export const cellOf = ({ x, y }) => [Math.floor(x / 64), Math.floor(y / 64)];
export const enemies = ({ bodies }) => bodies.filter(({ kind }) => kind === 'enemy');

export const ALL = [[0, 0, COLUMNS, ROWS, 2]];
export const HILLS = [
  [0, 12, 30, 2],
  [12, 11, 4, 1],
  [20, 9, 5, 1],
];
export const ring = (x, y, width, height) => [
  [x, y, width, 1],
  [x, y + height - 1, width, 1],
  [x, y, 1, height],
  [x + width - 1, y, 1, height],
];
export const ROOM = [...ring(0, 0, COLUMNS, ROWS), [10, 1, 1, 8], [20, 5, 1, 8]];
export const HERO = box([2, 11], { name: 'player' });
