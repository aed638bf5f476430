// Which of a block's places a walker can go straight between.
import { length, type Point } from '../../math/point.js';
import { BLOCK, type OccupancyGrid } from './occupancy-grid.js';

/** The cost of a cell's width. Costs are whole numbers, so that no sum depends on the order of a search. */
export const CELL_COST = 64;
/** Cells along a block's side, with the row or column that it shares with the next. */
export const SPAN = BLOCK + 1;
/** The steps to the eight neighbours. Of equally good ways, the one that starts diagonally is taken. */
const STEPS_X = [1, -1, 1, -1, 1, -1, 0, 0];
const STEPS_Y = [1, 1, -1, -1, 0, 0, 1, -1];

/** A link is one number: the node that it leads to in the low 16 bits, and its cost above them. */
export type Links = { links: Uint32Array; firstLinks: Uint32Array };

/** Scratch space. */
const found: number[] = [];

/** `firstNodes` has each cell's first place. A link's two ends find each other, and test the same line. */
export function linksOf(grid: OccupancyGrid, places: (Point | undefined)[], firstNodes: number[]): Links {
  const { split, need } = grid;
  const perPixel = CELL_COST / grid.layout.cellWidth;
  const firstLinks = new Uint32Array(places.length + 1);
  let total = 0;

  function countIn(column: number, row: number): number {
    if (column < 0 || column >= SPAN || row < 0 || row >= SPAN) return 0;
    return firstNodes[row * SPAN + column + 1] - firstNodes[row * SPAN + column];
  }

  function link(node: number, next: number, isSure: boolean): void {
    const from = places[Math.min(node, next)];
    const to = places[Math.max(node, next)];
    if (from && to && (isSure || grid.isClear(from, to, need)))
      found[total++] = next | (Math.ceil(length(to.x - from.x, to.y - from.y) * perPixel) << 16);
  }

  function linkPlain(node: number, column: number, row: number, dx: number, dy: number): void {
    const count = countIn(column + dx, row + dy);
    if (!count) return;
    const first = firstNodes[(row + dy) * SPAN + column + dx];
    if (dx && dy) {
      if (count === 1 && countIn(column + dx, row) === 1 && countIn(column, row + dy) === 1)
        link(node, first, true);
    } else if (count === 1) link(node, first, true);
    else {
      const edge = dx + dy < 0 ? split - 1 : 0;
      for (let at = 0; at < split; at++)
        link(node, first + (dx ? at * split + edge : edge * split + at), false);
    }
  }

  function linkRough(node: number, column: number, row: number, dx: number, dy: number): void {
    const square = node - firstNodes[row * SPAN + column];
    const across = column * split + (square % split) + dx;
    const down = row * split + Math.floor(square / split) + dy;
    const count = countIn(Math.floor(across / split), Math.floor(down / split));
    if (!count) return;
    const first = firstNodes[Math.floor(down / split) * SPAN + Math.floor(across / split)];
    if (count > 1) link(node, first + (down % split) * split + (across % split), false);
    else if (!dx || !dy) link(node, first, false);
  }

  for (let row = 0, node = 0; row < SPAN; row++) {
    for (let column = 0; column < SPAN; column++) {
      const count = countIn(column, row);
      for (const end = node + count; node < end; firstLinks[++node] = total) {
        for (let way = 0; way < STEPS_X.length && places[node]; way++) {
          if (count === 1) linkPlain(node, column, row, STEPS_X[way], STEPS_Y[way]);
          else linkRough(node, column, row, STEPS_X[way], STEPS_Y[way]);
        }
      }
    }
  }
  return { links: new Uint32Array(found.slice(0, total)), firstLinks };
}
