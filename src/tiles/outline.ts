import type { Point } from '../math/point.js';
import { type CellRange, forEachCell, type GridLayout, gridPoint } from './grid.js';

/** A straight stretch of outline, with the points that come before and after it on that outline. */
export type OutlineEdge = { before: Point; from: Point; to: Point; after: Point };

/** The way each side of a cell runs, clockwise from the top, and the corner where it starts. */
const SIDES = [
  { dx: 1, dy: 0, startX: 0, startY: 0 },
  { dx: 0, dy: 1, startX: 1, startY: 0 },
  { dx: -1, dy: 0, startX: 1, startY: 1 },
  { dx: 0, dy: -1, startX: 0, startY: 1 },
];

/**
 * The outline of the solid cells in `range`, with each straight run merged into one edge.
 * `isSolid` is also asked about the cells around the range, so the outlines of neighbouring ranges join up.
 */
export function traceOutline(
  layout: GridLayout,
  range: CellRange,
  isSolid: (column: number, row: number) => boolean,
): OutlineEdge[] {
  const edges: OutlineEdge[] = [];
  forEachCell(range, (column, row) => {
    if (!isSolid(column, row)) return;
    for (const { dx, dy, startX, startY } of SIDES) {
      const solidAt = (along: number, out: number): boolean =>
        isSolid(column + dx * along + dy * out, row + dy * along - dx * out);
      const continues = (along: number): boolean => {
        const [x, y] = [column + dx * along, row + dy * along];
        const inRange = x >= range.left && x < range.right && y >= range.top && y < range.bottom;
        return inRange && solidAt(along, 0) && !solidAt(along, 1);
      };
      if (solidAt(0, 1) || continues(-1)) continue;
      let run = 1;
      while (continues(run)) run++;

      const pointAt = (along: number, out: number): Point =>
        gridPoint(layout, column + startX + dx * along + dy * out, row + startY + dy * along - dx * out);
      // Past a run's end the outline turns outwards, goes straight on, or turns round the last cell.
      const beyond = (end: number, cell: number, step: number): Point =>
        solidAt(cell, 1) ? pointAt(end, 1) : solidAt(cell, 0) ? pointAt(end + step, 0) : pointAt(end, -1);
      edges.push({
        before: beyond(0, -1, -1),
        from: pointAt(0, 0),
        to: pointAt(run, 0),
        after: beyond(run, run, 1),
      });
    }
  });
  return edges;
}
