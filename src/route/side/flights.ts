import { Mark, type NavGrid, SOLID } from '../navigation/nav-grid.js';
import { dropOf, type Launch } from './launch.js';

const BARRED = SOLID | Mark.hazard;
/** A fall down a very deep shaft is followed no further than this. */
const MOST_CELLS = 6000;

/** Floods the cells of a grid that one flight can pass. It errs on the side of too many. */
export class Flights {
  /** Two for each cell, rising and falling: the last flood that came by. */
  readonly #stamps: Int32Array;
  #floods = 0;

  constructor(
    private readonly nav: NavGrid,
    private readonly mostCells = MOST_CELLS,
  ) {
    this.#stamps = new Int32Array(2 * nav.cells.length);
  }

  /**
   * `visit` gets each cell, the seconds of sideways travel to it, and how many cells lower it lies than the highest
   * that the flight could then be.
   */
  flood(start: number, launch: Launch, visit: (cell: number, seconds: number, spare: number) => void): void {
    const { cells, columns, cellWidth: size } = this.nav;
    const stamps = this.#stamps;
    const stamp = ++this.#floods;
    const stepTime = size / launch.speed;
    const apexTime = Math.max(-launch.vy / launch.gravity, 0);
    const startRow = Math.floor(start / columns);
    // A state is twice its cell, plus 1 once it falls.
    let states = [2 * start + (apexTime ? 0 : 1)];
    let left = Math.min(this.mostCells, MOST_CELLS);
    for (let step = 0; states.length && left > 0; step++) {
      const time = Math.max((step - 1) * stepTime - launch.lead / launch.speed, apexTime);
      const topRow = startRow + dropOf(launch, time) / size;
      const beside: number[] = [];
      for (let state = states.pop(); state !== undefined; state = states.pop()) {
        const cell = state >> 1;
        if (cell < 0 || cell >= cells.length || stamps[state] === stamp) continue;
        if (cells[cell] & BARRED && cell !== start) continue;
        const spare = Math.floor(cell / columns) - topRow;
        const isFalling = state & 1;
        if (spare < -1 && !isFalling) continue;
        stamps[state] = stamp;
        left--;
        if (!isFalling) states.push(state + 1, ...(time > apexTime ? [] : [state - 2 * columns]));
        else if (!(cells[cell] & Mark.water)) states.push(state + 2 * columns);
        if (spare < -1) continue;
        if (isFalling) visit(cell, step * stepTime, spare);
        if (isFalling && cells[cell] & Mark.water) continue;
        if (cell % columns > 0) beside.push(state - 2);
        if (cell % columns < columns - 1) beside.push(state + 2);
      }
      states = beside;
    }
  }
}
