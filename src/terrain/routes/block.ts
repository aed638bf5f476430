import { length, type Point } from '../../math/point.js';
import { BLOCK, type OccupancyGrid } from './occupancy-grid.js';

/** The cost of a cell's width. Costs are whole numbers, so that no sum depends on the order of a search. */
export const CELL_COST = 64;
export const UNREACHED = 2 ** 30 - 1;
/** By side: the step to the next block. The opposite side is `side ^ 1`. */
export const SIDES = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
] as const;

/** Cells along a side, with the row or column that a block shares with the next. */
const SPAN = BLOCK + 1;
/** Cells. A longer opening in a block's side gets several portals, so that none is far out of the way. */
const PORTAL_WIDTH = 6;
/** The steps to the eight neighbours. Of equally good ways, the one that starts diagonally is taken. */
const STEPS_X = [1, -1, 1, -1, 1, -1, 0, 0];
const STEPS_Y = [1, 1, -1, -1, 0, 0, 1, -1];

/** A node through which the search passes to the next block, where it is that side's portal of the same `order`. */
type Portal = { node: number; side: number; order: number; costs?: Int32Array };

/** Scratch space for a flood. */
let pending = new Int32Array(0);
let isPending = new Uint8Array(0);

/**
 * The places of a square of cells as a graph, whose nodes go by number. Its last row and column are also the first
 * of the next blocks, so it depends on no other block's graph.
 */
export class Block {
  /** A node that has no room has NaN here, and no links. */
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** For each node, the number of its region: the nodes that are joined within this block. */
  readonly regions: Uint16Array;
  /** Side by side. */
  readonly portals: Portal[] = [];
  /** For each side, the number of its first portal. */
  readonly firstPortals: number[] = [];
  /** For each cell its first node, and for each node its first link. Each has one more at the end. */
  readonly #firstNodes = new Uint16Array(SPAN * SPAN + 1);
  readonly #firstLinks: Uint32Array;
  readonly #targets: Uint16Array;
  readonly #costs: Uint16Array;

  /** `column` and `row` are those of its first cell. */
  constructor(
    grid: OccupancyGrid,
    readonly column: number,
    readonly row: number,
  ) {
    const places: (Point | undefined)[] = [];
    for (let cell = 0; cell < SPAN * SPAN; cell++) {
      for (const place of grid.placesIn(column + (cell % SPAN), row + Math.floor(cell / SPAN)))
        places.push(place);
      this.#firstNodes[cell + 1] = places.length;
    }
    this.xs = new Float64Array(places.length);
    this.ys = new Float64Array(places.length);
    this.#firstLinks = new Uint32Array(places.length + 1);
    const targets: number[] = [];
    const costs: number[] = [];
    const perPixel = CELL_COST / grid.layout.cellWidth;
    for (let cell = 0, node = 0; node < places.length; node++) {
      while (this.#firstNodes[cell + 1] <= node) cell++;
      const place = places[node];
      this.xs[node] = place ? place.x : NaN;
      this.ys[node] = place ? place.y : NaN;
      this.#forEachLink(grid, places, cell, node, (next, dx, dy) => {
        targets.push(next);
        costs.push(Math.ceil(length(dx, dy) * perPixel));
      });
      this.#firstLinks[node + 1] = targets.length;
    }
    this.#targets = new Uint16Array(targets);
    this.#costs = new Uint16Array(costs);
    this.regions = new Uint16Array(places.length);
    for (let node = 0, count = 0; node < places.length; node++)
      if (places[node] && !this.regions[node]) this.#label(node, this.regions, 0, ++count);
    this.#findPortals();
  }

  /** Takes a cell of the whole grid. Its nodes end where the next cell's begin. */
  firstNodeIn(column: number, row: number): number {
    return this.#firstNodes[(row - this.row) * SPAN + column - this.column];
  }

  placeOf(node: number): Point {
    return { x: this.xs[node], y: this.ys[node] };
  }

  /** The nodes along a side, in the order in which the next block has them too. */
  nodesAlong(side: number, from = 0, to = SPAN): number[] {
    const nodes: number[] = [];
    const edge = side & 1 ? BLOCK : 0;
    for (let at = from; at < Math.min(to, SPAN); at++) {
      const cell = side < 2 ? at * SPAN + edge : edge * SPAN + at;
      for (let node = this.#firstNodes[cell]; node < this.#firstNodes[cell + 1]; node++) nodes.push(node);
    }
    return nodes;
  }

  newField(): Int32Array {
    return new Int32Array(this.xs.length).fill(UNREACHED);
  }

  /** Lowers each node's cost to that of the cheapest way from the `seeds`, whose costs are set. */
  flood(field: Int32Array, seeds: readonly number[]): Int32Array {
    const size = field.length + 1;
    if (pending.length < size) [pending, isPending] = [new Int32Array(size), new Uint8Array(size)];
    const [queue, isQueued] = [pending, isPending];
    const [firstLinks, targets, costs] = [this.#firstLinks, this.#targets, this.#costs];
    let tail = 0;
    for (const seed of seeds) if (!isQueued[seed]) isQueued[(queue[tail++] = seed)] = 1;
    for (let head = 0; head !== tail; head = head + 1 === size ? 0 : head + 1) {
      const node = queue[head];
      const here = field[node];
      isQueued[node] = 0;
      for (let link = firstLinks[node], end = firstLinks[node + 1]; link < end; link++) {
        const next = targets[link];
        if (here + costs[link] >= field[next]) continue;
        field[next] = here + costs[link];
        if (isQueued[next]) continue;
        isQueued[(queue[tail] = next)] = 1;
        tail = tail + 1 === size ? 0 : tail + 1;
      }
    }
    return field;
  }

  /** The next node on the cheapest way down a field, or -1 at its bottom. */
  downhill(field: Int32Array, node: number): number {
    for (let link = this.#firstLinks[node]; link < this.#firstLinks[node + 1]; link++)
      if (field[this.#targets[link]] + this.#costs[link] <= field[node]) return this.#targets[link];
    return -1;
  }

  /** From one portal to each. */
  costsFrom(portal: Portal): Int32Array {
    if (portal.costs) return portal.costs;
    const field = this.newField();
    field[portal.node] = 0;
    this.flood(field, [portal.node]);
    return (portal.costs = new Int32Array(this.portals.map(({ node }) => field[node])));
  }

  /** A link's two ends find each other, and test the same line. */
  #forEachLink(
    grid: OccupancyGrid,
    places: (Point | undefined)[],
    cell: number,
    node: number,
    visit: (next: number, dx: number, dy: number) => void,
  ): void {
    const place = places[node];
    if (!place) return;
    const { split, need } = grid;
    const first = this.#firstNodes;
    const column = cell % SPAN;
    const row = (cell - column) / SPAN;
    const countIn = (dx: number, dy: number): number => {
      if (column + dx < 0 || column + dx > BLOCK || row + dy < 0 || row + dy > BLOCK) return 0;
      return first[cell + dx + dy * SPAN + 1] - first[cell + dx + dy * SPAN];
    };
    const link = (next: number, isSure = false): void => {
      const other = places[next];
      if (!other) return;
      if (isSure || (node < next ? grid.isClear(place, other, need) : grid.isClear(other, place, need)))
        visit(next, other.x - place.x, other.y - place.y);
    };
    const isPlain = countIn(0, 0) === 1;
    for (let way = 0; way < STEPS_X.length; way++) {
      const dx = STEPS_X[way];
      const dy = STEPS_Y[way];
      if (isPlain) {
        const count = countIn(dx, dy);
        const start = first[cell + dx + dy * SPAN];
        if (count === 1 && (!dx || !dy || (countIn(dx, 0) === 1 && countIn(0, dy) === 1))) link(start, true);
        if (count < 2 || (dx && dy)) continue;
        const edge = dx + dy < 0 ? split - 1 : 0;
        for (let at = 0; at < split; at++) link(start + (dx ? at * split + edge : edge * split + at));
        continue;
      }
      const across = ((node - first[cell]) % split) + dx;
      const down = Math.floor((node - first[cell]) / split) + dy;
      const [cellsX, cellsY] = [Math.floor(across / split), Math.floor(down / split)];
      const count = countIn(cellsX, cellsY);
      const start = first[cell + cellsX + cellsY * SPAN];
      if (count > 1) link(start + (down - cellsY * split) * split + across - cellsX * split);
      else if (count && (!dx || !dy)) link(start);
    }
  }

  /** Gives a new label to a node and to all with the old one that it is joined to. Returns them. */
  #label(start: number, labels: Uint16Array, old: number, label: number): number[] {
    const nodes = [start];
    labels[start] = label;
    for (const node of nodes) {
      for (let link = this.#firstLinks[node]; link < this.#firstLinks[node + 1]; link++) {
        const next = this.#targets[link];
        if (labels[next] !== old) continue;
        labels[next] = label;
        nodes.push(next);
      }
    }
    return nodes;
  }

  /** Each opening has one in its middle. */
  #findPortals(): void {
    const isInStretch = new Uint16Array(this.xs.length);
    for (let side = 0; side < SIDES.length; side++) {
      this.firstPortals.push(this.portals.length);
      for (let from = 0, order = 0; from < SPAN; from += PORTAL_WIDTH) {
        const nodes = this.nodesAlong(side, from, from + PORTAL_WIDTH).filter((node) => this.regions[node]);
        for (const node of nodes) isInStretch[node] = 1;
        for (const node of nodes) {
          if (!isInStretch[node]) continue;
          const opening = this.#label(node, isInStretch, 1, 0);
          this.portals.push({ node: opening[opening.length >> 1], side, order: order++, costs: undefined });
        }
      }
    }
  }
}
