import { distance, type Point } from '../../math/point.js';
import { boundsOf, contains, grow, type Rect } from '../../math/rect.js';
import { Blocks, type Spot } from './blocks.js';
import { clearanceAt } from './borders.js';
import { FlowField, type Waypoint } from './flow-field.js';
import { type Change, OccupancyGrid } from './occupancy-grid.js';
import type { Solids } from './solids.js';

/** `toward` is the point to head for, and `rank` about how far it is to go, in pixels. */
export type Heading = { toward: Point; rank: number };

/** The most goals and flow fields that are kept. */
const KEPT = { goals: 16, fields: 128 };
/** How many blocks are searched anew when a goal moves to another place of the grid. */
const NEAR_BLOCKS = 48;
/** How many places around a walker are tried when it cannot see along the way from its own. */
const NEIGHBOURS = 6;
/** Cells. Around a goal, ground is checked for being empty no further than this. */
const WIDEST_EMPTY = 128;
/** Cells. Open ground is looked for this far from a goal that is in a solid. */
const FURTHEST_GROUND = 64;

/** A goal, and what has been worked out about it. */
type Goal = Point & {
  /** The goal, or the open ground nearest to it. */
  end?: Point;
  /** Pixels by which a walk stops before the end, where the walker does not fit. */
  short: number;
  /** Pixels each way from the end in which there is known to be no solid, and from which it is not worth checking. */
  empty: number;
  notEmpty: number;
  /** Leads to the end, from the blocks around it. */
  near?: FlowField;
  /** Leads from everywhere to the middle of the end's region, and so lasts while the goal moves about in that. */
  far?: FlowField;
};

function middleOfRegion({ block, node }: Spot): Spot {
  const nodes = [...block.regions.keys()].filter((other) => block.regions[other] === block.regions[node]);
  const middle = nodes[nodes.length >> 1];
  return { x: block.xs[middle], y: block.ys[middle], block, node: middle };
}

/** The routes of the walkers of one radius. */
export class WalkerRoutes {
  readonly #grid: OccupancyGrid;
  readonly #blocks: Blocks;
  /** Where a walker is clear of the scene's edges. */
  readonly #inside: Rect;
  /** The latest first. */
  #goals: Goal[] = [];
  #fields: FlowField[] = [];

  constructor(solids: Solids, radius: number) {
    this.#grid = new OccupancyGrid(solids, radius);
    this.#blocks = new Blocks(this.#grid);
    this.#inside = grow(solids.scene.bounds, -this.#grid.need);
  }

  /** About how much memory it holds, counted in a block's nodes. */
  get size(): number {
    return this.#fields.reduce((sum, { size }) => sum + size, this.#blocks.size + this.#grid.size);
  }

  drop(area: Rect, what: Change): void {
    const dropped = this.#blocks.drop(area, what);
    this.#goals = [];
    this.#fields = this.#fields.filter((field) => field.outlasts(dropped));
  }

  find(from: Point, point: Point): Heading | undefined {
    const goal = this.#goalAt(point);
    const { end } = goal;
    if (!end) return undefined;
    if (this.#isInOpen(from, end, goal) || this.#leadsStraight(from, end, goal.short))
      return { toward: end, rank: distance(from, end) };
    const near = (goal.near ??= this.#fieldTo(this.#sourcesOf(end, goal.short), NEAR_BLOCKS));
    const spot = near.sources.length ? this.#blocks.spotFor(from) : undefined;
    if (!spot) return undefined;
    const first = near.waypointsFrom(spot).at(0);
    if (goal.short && first?.left === 0) return { toward: end, rank: distance(from, end) };
    const beyond = distance(near.sources[0], end);
    if (first) return this.#headingIn(near, from, spot, beyond);
    if (!near.isCutShort) return undefined;
    const far = (goal.far ??= this.#fieldTo(near.sources.map(middleOfRegion), Infinity));
    // With the rest of the way added, the rank falls where the near field takes over.
    return this.#headingIn(far, from, spot, beyond + near.waypointsFrom(far.sources[0])[0].left);
  }

  /** `beyond` is how far it is from the field's source to the goal. */
  #headingIn(field: FlowField, from: Point, spot: Spot, beyond: number): Heading | undefined {
    const waypoints = field.waypointsFrom(spot);
    if (!waypoints.length) return undefined;
    let best = this.#furthestInSight(from, waypoints);
    if (!best) {
      // The walker's own place may lie behind it. Rather than turn back, it joins the way of a neighbour.
      best = waypoints[0];
      for (const other of this.#blocks.spotsAround(from, 1).slice(0, NEIGHBOURS)) {
        const seen = this.#furthestInSight(from, field.waypointsFrom(other));
        if (seen && distance(from, seen) + seen.left < distance(from, best) + best.left) best = seen;
      }
    }
    return { toward: { x: best.x, y: best.y }, rank: distance(from, best) + best.left + beyond };
  }

  /** It leaves out the first, where the way starts. */
  #furthestInSight(from: Point, waypoints: Waypoint[]): Waypoint | undefined {
    for (let at = waypoints.length - 1; at > 0; at--)
      if (this.#grid.isClear(from, waypoints[at], this.#grid.leaning)) return waypoints[at];
    return undefined;
  }

  /** This only spares a crowd on open ground the test of each line. */
  #isInOpen(from: Point, end: Point, goal: Goal): boolean {
    const apart = Math.max(Math.abs(from.x - end.x), Math.abs(from.y - end.y));
    if (apart < goal.empty) return contains(this.#inside, from);
    const wider = 1.25 * apart;
    if (wider >= goal.notEmpty) return false;
    if (this.#grid.isEmpty(grow(boundsOf([end]), wider))) goal.empty = wider;
    else goal.notEmpty = apart / 2;
    return false;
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
    const goal = {
      x,
      y,
      end,
      short,
      empty: 0,
      notEmpty: short ? 0 : WIDEST_EMPTY * grid.layout.cellWidth,
      near: undefined,
      far: undefined,
    };
    this.#goals = [goal, ...this.#goals].slice(0, KEPT.goals);
    return goal;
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
  #fieldTo(sources: Spot[], mostBlocks: number): FlowField {
    const isSame = (field: FlowField): boolean =>
      field.mostBlocks === mostBlocks &&
      field.sources.length === sources.length &&
      field.sources.every(({ block, node }, at) => block === sources[at].block && node === sources[at].node);
    const field = this.#fields.find(isSame) ?? new FlowField(this.#blocks, sources, mostBlocks);
    // A goal that moves leaves a trail of fields, so the oldest go.
    this.#fields = [field, ...this.#fields.filter((other) => other !== field)].slice(0, KEPT.fields);
    return field;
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
