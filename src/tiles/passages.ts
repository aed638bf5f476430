import { segmentsMeet } from '../geometry/overlap.js';
import { distance, lerp, nearestOnSegment, type Point } from '../math/point.js';
import { boundsOf, grow } from '../math/rect.js';
import { Cell, cellsIn, forEachCell, type Grid, gridPoint } from './grid.js';
import type { Ways } from './ways.js';

const EAST = 1;
const SOUTH = 2;
/** An edge is looked at in at most this many stretches, however far off the map it runs. */
const MAX_STRETCHES = 8192;

/** Between the segments ab and cd. */
export function gapBetween(a: Point, b: Point, c: Point, d: Point): number {
  if (segmentsMeet(a, b, c, d)) return 0;
  const gap = (point: Point, from: Point, to: Point): number =>
    distance(point, nearestOnSegment(point, from, to));
  return Math.min(gap(a, c, d), gap(b, c, d), gap(c, a, b), gap(d, a, b));
}

/** Which steps between neighbouring cells a walker can take. Cells go by their index. */
export class Passages implements Ways {
  /** For each cell, whether an obstacle cuts the step east or south of it. */
  readonly #cuts?: Uint8Array;

  /** `edges` outline the obstacles that are not tiles. A step must pass them by `clearance` pixels. */
  constructor(
    readonly grid: Grid,
    edges: [Point, Point][],
    clearance: number,
  ) {
    if (!edges.length) return;
    const cuts = (this.#cuts = new Uint8Array(grid.cells.length));
    const size = Math.max(grid.cellWidth, grid.cellHeight);
    for (const [a, b] of edges) {
      const stretches = Math.min(Math.ceil(distance(a, b) / size / 2), MAX_STRETCHES);
      const along = (at: number): Point => ({
        x: lerp(a.x, b.x, at / stretches),
        y: lerp(a.y, b.y, at / stretches),
      });
      for (let at = 0; at < stretches; at++) {
        forEachCell(
          cellsIn(grid, grow(boundsOf([along(at), along(at + 1)]), size + clearance)),
          (column, row) => {
            const isCut = (dx: number, dy: number): boolean =>
              gapBetween(
                a,
                b,
                gridPoint(grid, column + 0.5, row + 0.5),
                gridPoint(grid, column + dx + 0.5, row + dy + 0.5),
              ) < clearance;
            cuts[row * grid.columns + column] |= (isCut(1, 0) ? EAST : 0) | (isCut(0, 1) ? SOUTH : 0);
          },
        );
      }
    }
  }

  isOpen(cell: number): boolean {
    return this.grid.cells[cell] === Cell.ground;
  }

  placeOf(cell: number): Point {
    const { grid } = this;
    return gridPoint(grid, (cell % grid.columns) + 0.5, Math.floor(cell / grid.columns) + 0.5);
  }

  step(cell: number, dx: number, dy: number): number {
    const { columns, cells } = this.grid;
    const next = cell + dx + dy * columns;
    if (dx && (cell % columns) + dx !== next % columns) return -1;
    if (cells[next] !== Cell.ground) return -1;
    return this.#cuts && this.#cuts[Math.min(cell, next)] & (dx ? EAST : SOUTH) ? -1 : next;
  }
}
