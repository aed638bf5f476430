import { clamp, type Point } from '../math/point.js';
import type { SavedPart } from '../saved-part.js';
import { Flood } from './flood.js';
import { columnAt, rowAt } from './grid.js';
import type { Ways } from './ways.js';

/** Cells around the goal that are searched anew whenever it moves to another cell. */
const NEAR_CELLS = 900;
/** Cells a tick for the search that serves everyone further off. */
const FAR_CELLS = 2500;
/** Puts every near score above every far one. */
const NEAR_BONUS = 1e15;
const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** Where to walk next. Of two walkers, the one with the higher score is ahead. */
export type Waypoint = Point & { score: number };

/** The way to one goal from everywhere, shared by all walkers. A tick costs at most a fixed number of cells. */
export class RouteField {
  readonly #near: Flood;
  readonly #far: Flood;
  #goal: Point = { x: 0, y: 0 };
  #nearSource = -1;
  #nearStarts: number[] = [];
  #farSource = -1;
  #farUsed = false;
  #farLags = false;

  /** `canSee` tests a short straight line against the true shapes. */
  constructor(
    private readonly ways: Ways,
    private readonly canSee: (from: Point, to: Point) => boolean,
  ) {
    this.#near = new Flood(ways);
    this.#far = new Flood(ways);
  }

  /** Whether a search has reached all that it can, so that a walker with no waypoint has no way. */
  get isExhausted(): boolean {
    return this.#near.done || (this.#farSource >= 0 && this.#far.done);
  }

  /** Call once a tick. The far search goes only as far as the last tick's walkers needed. */
  update(goal: Point): void {
    this.#goal = goal;
    const source = this.#cellAt(goal);
    if (this.#farUsed) {
      if (source !== this.#farSource && (!this.#farLags || this.#far.done)) {
        this.#far.restart(this.#sources(), true);
        this.#farSource = source;
      }
      this.#far.spread(this.#farLags ? FAR_CELLS : 0);
    }
    this.#farUsed = this.#farLags = false;
  }

  /** Undefined while no way is known. */
  waypointFrom(point: Point): Waypoint | undefined {
    const source = this.#cellAt(this.#goal);
    if (source !== this.#nearSource) {
      this.#searchNear(this.#sources());
      this.#nearSource = source;
    }
    const cell = this.ways.startOf?.(point, this.#cellAt(point)) ?? this.#cellAt(point);
    const hasArrived = this.ways.approachesTo ? this.#nearStarts.includes(cell) : cell === source;
    if (hasArrived) return { ...this.#goal, score: 2 * NEAR_BONUS };
    const near = this.#bestStep(this.#near, cell, point);
    if (near >= 0) return this.#waypoint(near, NEAR_BONUS + this.#near.freshScoreOf(near));
    if (this.#near.done) return undefined;
    const far = this.#bestStep(this.#far, cell, point);
    this.#farUsed = true;
    this.#farLags ||= far < 0 || !this.#far.isFresh(far);
    return far < 0 ? undefined : this.#waypoint(far, this.#far.scoreOf(far));
  }

  /** The near search is short, so a restore runs it again. */
  save(): SavedPart {
    const far = this.#far.save();
    const goal = this.#goal;
    const nearStarts = this.#nearStarts;
    const [nearSource, farSource] = [this.#nearSource, this.#farSource];
    const [farUsed, farLags] = [this.#farUsed, this.#farLags];
    return {
      bytes: far.bytes,
      restore: (): void => {
        far.restore();
        this.#searchNear(nearStarts);
        this.#goal = goal;
        this.#nearSource = nearSource;
        this.#farSource = farSource;
        this.#farUsed = farUsed;
        this.#farLags = farLags;
      },
    };
  }

  #searchNear(starts: number[]): void {
    this.#nearStarts = starts;
    this.#near.restart(starts, false);
    this.#near.spread(NEAR_CELLS);
  }

  #waypoint(cell: number, score: number): Waypoint {
    const { x, y } = this.ways.placeOf(cell);
    return { x, y, score };
  }

  #cellAt({ x, y }: Point): number {
    const { grid } = this.ways;
    return (
      clamp(rowAt(grid, y), 0, grid.rows - 1) * grid.columns + clamp(columnAt(grid, x), 0, grid.columns - 1)
    );
  }

  /** The open cells around one, whatever lies between. */
  #neighbours(cell: number): number[] {
    const { columns } = this.ways.grid;
    return AROUND.filter(([dx]) => (cell % columns) + dx >= 0 && (cell % columns) + dx < columns)
      .map(([dx, dy]) => cell + dx + dy * columns)
      .filter((next) => this.ways.isOpen(next));
  }

  /** A goal that hugs an obstacle may be in a cell whose centre is inside it, or behind it. */
  #sources(): number[] {
    if (this.ways.approachesTo) return this.ways.approachesTo(this.#goal);
    const cell = this.#cellAt(this.#goal);
    const sees = (other: number): boolean => this.canSee(this.#goal, this.ways.placeOf(other));
    const isStuck = AROUND.slice(0, 4).every(([dx, dy]) => this.ways.step(cell, dx, dy) < 0);
    return sees(cell) && !isStuck ? [cell] : this.#neighbours(cell).filter(sees);
  }

  #bestStep(flood: Flood, cell: number, point: Point): number {
    const { ways } = this;
    let best = -1;
    let bestScore = flood.scoreOf(cell);
    let isStuck = true;
    for (const [dx, dy] of AROUND) {
      let next = ways.step(cell, dx, dx ? 0 : dy);
      // A diagonal needs both ways round to be open, or the walker would clip a corner.
      if (dx && dy && next >= 0) {
        const otherWay = ways.step(cell, 0, dy);
        next = otherWay < 0 || ways.step(otherWay, dx, 0) < 0 ? -1 : ways.step(next, 0, dy);
      }
      if (next < 0) continue;
      isStuck = false;
      if (flood.scoreOf(next) <= bestScore) continue;
      best = next;
      bestScore = flood.scoreOf(next);
    }
    // Ways that choose a walker's start have already looked around it.
    if (!isStuck || ways.startOf) return best < 0 && bestScore ? cell : best;
    const seen = this.#neighbours(cell).filter(
      (next) => flood.scoreOf(next) && this.canSee(point, this.ways.placeOf(next)),
    );
    return seen.sort((a, b) => flood.scoreOf(b) - flood.scoreOf(a)).at(0) ?? -1;
  }
}
