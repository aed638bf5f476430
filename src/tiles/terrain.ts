import type { Point } from '../math/point.js';
import type { CellRange, Grid } from './grid.js';

/** A solid outline in world pixels that is not a whole cell. An open one is a line. */
export type Piece = { points: Point[]; closed: boolean; oneWay: boolean };

/** All that the tiles of a scene put in the way. */
export type Terrain = {
  grid: Grid;
  /** The pieces that belong to the given cells. */
  piecesIn(range: CellRange): Piece[];
  /** How far, in pixels, a piece can stick out of its cell. */
  overhang: number;
};
