// The void between the levels of an LDtk world. A level's edge on it acts as the same edge of the map does.
import type { Point } from '../math/point.js';
import { grow } from '../math/rect.js';
import type { SceneMap } from '../scene/map.js';
import type { OpenEdges } from '../scene/view.js';
import { type CellRange, cellsIn, columnAt, forEachCell, gridPoint, rowAt } from '../tiles/grid.js';
import type { Piece } from '../tiles/terrain.js';

/** For each side of a cell: the step to its neighbour, and the side's two ends from the cell's corner. */
const SIDES = [
  { edge: 'left', dx: -1, dy: 0, from: [0, 0], to: [0, 1] },
  { edge: 'right', dx: 1, dy: 0, from: [1, 0], to: [1, 1] },
  { edge: 'top', dx: 0, dy: -1, from: [0, 0], to: [1, 0] },
  { edge: 'bottom', dx: 0, dy: 1, from: [0, 1], to: [1, 1] },
] as const;

const voids = new WeakMap<NonNullable<SceneMap['levels']>, Uint8Array>();

/** False beyond the map, which has edges of its own. */
function isVoid(map: SceneMap, column: number, row: number): boolean {
  if (!map.levels || column < 0 || row < 0 || column >= map.columns || row >= map.rows) return false;
  let cells = voids.get(map.levels);
  if (!cells) {
    cells = new Uint8Array(map.columns * map.rows).fill(1);
    for (const level of map.levels) {
      const { left, top, right, bottom } = cellsIn(map, grow(level, -0.25));
      for (let at = top; at < bottom; at++) cells.fill(0, at * map.columns + left, at * map.columns + right);
    }
    voids.set(map.levels, cells);
  }
  return cells[row * map.columns + column] === 1;
}

/** The lines that close the levels in a range of cells. */
export function levelEdgesIn(map: SceneMap, open: OpenEdges, range: CellRange): Piece[] {
  const pieces: Piece[] = [];
  forEachCell(range, (column, row) => {
    if (isVoid(map, column, row)) return;
    for (const { edge, dx, dy, from, to } of SIDES) {
      if (open[edge] || !isVoid(map, column + dx, row + dy)) continue;
      const points = [from, to].map(([across, down]) => gridPoint(map, column + across, row + down));
      pieces.push({ points, closed: false, oneWay: false });
    }
  });
  return pieces;
}

/** Whether a point is in the void, and nearer to a level above it than to one below, whose sky it would be. */
export function isUnderLevels(map: SceneMap, { x, y }: Point): boolean {
  const column = columnAt(map, x);
  const row = rowAt(map, y);
  if (!isVoid(map, column, row)) return false;
  for (let step = 1; step <= row; step++) {
    if (!isVoid(map, column, row - step)) return true;
    if (row + step < map.rows && !isVoid(map, column, row + step)) return false;
  }
  return false;
}
