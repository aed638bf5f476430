import { distance, type Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import { Blocks, type Spot } from './blocks.js';
import { clearanceAt } from './borders.js';
import { FlowField } from './flow-field.js';
import { OccupancyGrid } from './occupancy-grid.js';
import type { Solids } from './solids.js';

/** `toward` is the point to head for, and `rank` about how far it is to go, in pixels. */
export type Heading = { toward: Point; rank: number };

/** The most goals and flow fields that are kept. */
const KEPT = 16;
/** Cells. Open ground is looked for this far from a goal that is in a solid. */
const FURTHEST_GROUND = 64;

/** A goal, and what has been worked out about it. */
type Goal = Point & {
  /** The goal, or the open ground nearest to it. */
  end?: Point;
  /** Pixels by which a walk stops before the end, where the walker does not fit. */
  short: number;
  /** Null if the walker can get to no place near the end. */
  field?: FlowField | null;
};

function keep<Item>(items: Item[], item: Item): Item {
  if (items.unshift(item) > KEPT) items.pop();
  return item;
}

/** The routes of the walkers of one radius. */
export class WalkerRoutes {
  readonly #grid: OccupancyGrid;
  readonly #blocks: Blocks;
  /** The latest first. */
  #goals: Goal[] = [];
  #fields: FlowField[] = [];

  constructor(solids: Solids, radius: number) {
    this.#grid = new OccupancyGrid(solids, radius);
    this.#blocks = new Blocks(this.#grid);
  }

  /** About how much is kept, in nodes. */
  get size(): number {
    return this.#blocks.size + this.#grid.size * 64;
  }

  drop(area: Rect): void {
    const dropped = this.#blocks.drop(area);
    this.#goals = [];
    this.#fields = this.#fields.filter((field) => field.outlasts(dropped));
  }

  find(from: Point, point: Point): Heading | undefined {
    const grid = this.#grid;
    const goal = this.#goalAt(point);
    const { end } = goal;
    if (!end) return undefined;
    if (this.#leadsStraight(from, end, goal.short)) return { toward: end, rank: distance(from, end) };
    if (goal.field === undefined) goal.field = this.#fieldTo(end, goal.short);
    const spot = goal.field && this.#blocks.spotFor(from);
    if (!goal.field || !spot) return undefined;
    const waypoints = goal.field.waypointsFrom(spot);
    if (!waypoints.length) return undefined;
    if (goal.short && !waypoints[0].left) return { toward: end, rank: distance(from, end) };
    let at = waypoints.length - 1;
    while (at && !grid.isClear(from, waypoints[at], grid.leaning)) at--;
    const { x, y, left } = waypoints[at];
    return {
      toward: { x, y },
      rank: distance(from, waypoints[at]) + left + distance(goal.field.sources[0], end),
    };
  }

  #leadsStraight(from: Point, end: Point, short: number): boolean {
    const grid = this.#grid;
    if (!short) return grid.isClear(from, end, grid.leaning);
    const share = Math.max(1 - short / distance(from, end), 0);
    const stop = { x: from.x + (end.x - from.x) * share, y: from.y + (end.y - from.y) * share };
    return grid.isClear(from, stop, grid.leaning) && grid.isClear(stop, end, 0);
  }

  #goalAt({ x, y }: Point): Goal {
    for (const goal of this.#goals) if (goal.x === x && goal.y === y) return goal;
    const grid = this.#grid;
    const end = grid.solids.covers({ x, y }) ? this.#groundNear({ x, y }) : { x, y };
    const room = end ? clearanceAt(grid.bordersAround(end), end) : 0;
    const short = room < grid.leaning ? grid.need + room : 0;
    return keep(this.#goals, { x, y, end, short, field: undefined });
  }

  #groundNear(point: Point): Point | undefined {
    const nearest = (reach: number): Point | undefined =>
      this.#blocks.spotsAround(point, reach).find((spot) => !this.#grid.solids.covers(spot));
    for (let reach = 1; reach <= FURTHEST_GROUND; reach *= 2) {
      // One in a corner of the square may be further off than one just beyond its side.
      const spot = nearest(reach) && nearest(Math.ceil(1.5 * reach) + 1);
      if (spot) return { x: spot.x, y: spot.y };
    }
    return undefined;
  }

  /** Goals that lie close together share their sources, and so their field. */
  #fieldTo(end: Point, short: number): FlowField | null {
    const sources = this.#sourcesOf(end, short);
    if (!sources.length) return null;
    const isSame = (field: FlowField): boolean =>
      field.sources.length === sources.length &&
      field.sources.every(({ block, node }, at) => block === sources[at].block && node === sources[at].node);
    return this.#fields.find(isSame) ?? keep(this.#fields, new FlowField(this.#blocks, sources));
  }

  /** A goal with too little room, as in the mouth of a narrow door, can be come at from several sides. */
  #sourcesOf(end: Point, short: number): Spot[] {
    const grid = this.#grid;
    const own = !short && this.#blocks.spotFor(end);
    if (own) return [own];
    const { cellWidth, cellHeight } = grid.layout;
    const size = Math.max(cellWidth, cellHeight);
    const seen = this.#blocks
      .spotsAround(end, 1)
      .filter((spot) => distance(spot, end) <= 1.5 * size && grid.isClear(spot, end, 0));
    return seen.filter((spot) => distance(spot, end) <= distance(seen[0], end) + size / grid.split);
  }
}
