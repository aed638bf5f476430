import type { Point } from '../math/point.js';
import type { GridLayout } from './grid.js';

/** What a route is searched over: a place in each cell of a grid, and the steps between them. Cells go by index. */
export type Ways = {
  readonly grid: GridLayout;
  /** The open cell that is one step away along one axis, or -1. */
  step(cell: number, dx: number, dy: number): number;
  isOpen(cell: number): boolean;
  placeOf(cell: number): Point;
  /** The cell that a walker sets out from, where that may not be the one it stands in. */
  startOf?(walker: Point, cell: number): number;
  /** The cells from which a walker goes straight for a goal, where that may be too tight a spot for it. */
  approachesTo?(goal: Point): number[];
};
