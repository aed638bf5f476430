import type { Point } from '../../math/point.js';
import { linksOf, SPAN } from './links.js';
import { BLOCK, type OccupancyGrid } from './occupancy-grid.js';

export const UNREACHED = (1 << 30) - 1;
/** By side: the step to the next block. The opposite side is `side ^ 1`. */
export const SIDES = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
] as const;

/** Cells. A longer opening in a block's side gets several portals, so that none is far out of the way. */
const PORTAL_WIDTH = 6;
const NODE_BITS = 0xffff;

/** A node through which the search passes to the next block, where it is that side's portal of the same `order`. */
type Portal = { node: number; side: number; order: number; costs?: number[] };

/** Scratch space for floods, with room for the most nodes that a block can have. */
const pending = new Uint16Array(NODE_BITS + 1);
const isPending = new Uint8Array(NODE_BITS + 1);
const spareField = new Int32Array(NODE_BITS + 1);

/**
 * The places of a square of cells as a graph, whose nodes go by number. Its last row and column are also the first
 * of the next blocks, so it depends on no other block's graph.
 */
export class Block {
  /** A node that has no room has NaN here, and no links. */
  readonly xs: number[];
  readonly ys: number[];
  /** For each node, the number of its region: the nodes that are joined within this block. */
  readonly regions: Uint16Array;
  /** Side by side. */
  readonly portals: Portal[] = [];
  /** For each side, the number of its first portal. */
  readonly firstPortals: number[] = [];
  /** For each cell its first node, and for each node its first link. Each has one more at the end. */
  readonly #firstNodes = [0];
  readonly #firstLinks: Uint32Array;
  readonly #links: Uint32Array;

  /** `column` and `row` are those of its first cell. */
  constructor(
    grid: OccupancyGrid,
    readonly column: number,
    readonly row: number,
  ) {
    const places: (Point | undefined)[] = [];
    for (let cell = 0; cell < SPAN * SPAN; cell++) {
      grid.addPlaces(column + (cell % SPAN), row + Math.floor(cell / SPAN), places);
      this.#firstNodes.push(places.length);
    }
    this.xs = places.map((place) => (place ? place.x : NaN));
    this.ys = places.map((place) => (place ? place.y : NaN));
    ({ links: this.#links, firstLinks: this.#firstLinks } = linksOf(grid, places, this.#firstNodes));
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

  /** Lowers each node's cost to that of the cheapest way from the `seeds`, whose costs are set. */
  flood(field: Int32Array, seeds: readonly number[]): Int32Array {
    const firstLinks = this.#firstLinks;
    const links = this.#links;
    let tail = 0;
    for (const seed of seeds) if (!isPending[seed]) isPending[(pending[tail++] = seed)] = 1;
    for (let head = 0; head < tail; head++) {
      const node = pending[head & NODE_BITS];
      const here = field[node];
      isPending[node] = 0;
      for (let at = firstLinks[node], end = firstLinks[node + 1]; at < end; at++) {
        const next = links[at] & NODE_BITS;
        const cost = here + (links[at] >>> 16);
        if (cost >= field[next]) continue;
        field[next] = cost;
        if (!isPending[next]) isPending[(pending[tail++ & NODE_BITS] = next)] = 1;
      }
    }
    return field;
  }

  /** The next node on the cheapest way down a field, or -1 at its bottom. */
  downhill(field: Int32Array, node: number): number {
    for (let at = this.#firstLinks[node]; at < this.#firstLinks[node + 1]; at++) {
      const next = this.#links[at] & NODE_BITS;
      if (field[next] + (this.#links[at] >>> 16) <= field[node]) return next;
    }
    return -1;
  }

  /** From a node to each portal. */
  costsFrom(node: number): number[] {
    spareField.fill(UNREACHED, 0, this.xs.length)[node] = 0;
    this.flood(spareField, [node]);
    return this.portals.map((portal) => spareField[portal.node]);
  }

  /** Gives a new label to a node and to all with the old one that it is joined to. Returns them. */
  #label(start: number, labels: Uint16Array, old: number, label: number): number[] {
    const nodes = [start];
    labels[start] = label;
    for (const node of nodes) {
      for (let link = this.#firstLinks[node]; link < this.#firstLinks[node + 1]; link++) {
        const next = this.#links[link] & NODE_BITS;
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
