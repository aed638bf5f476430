import { distance, type Point } from '../../math/point.js';
import { type Block, UNREACHED } from './block.js';
import type { Blocks, Spot } from './blocks.js';
import { CELL_COST } from './links.js';
import { BLOCK } from './occupancy-grid.js';
import { CROSSING, PortalSearch } from './portal-search.js';

/** How far along its way a walker looks for a place to head for: in cells, and in nodes. */
const LOOK = { cells: 6, nodes: 16 };

/** A place on the way, and the pixels that are left from it. */
export type Waypoint = Point & { left: number };

/** From each node of a region to the goal. */
type Costs = { byPortals: Int32Array; anywhere?: Int32Array };
/** Of one block. Waypoints go by node. */
type Known = { byRegion: (Costs | undefined)[]; waypoints: Map<number, Waypoint[]> };
type Step = { block: Block; node: number; field: Int32Array };

/** The way to one goal from everywhere, shared by all walkers of a radius. It is filled in where they ask. */
export class FlowField {
  readonly #search: PortalSearch;
  readonly #known = new Map<Block, Known>();
  #size = 0;

  /** The way ends at any of the `sources`. Its search covers `mostBlocks` at most. */
  constructor(
    private readonly blocks: Blocks,
    readonly sources: readonly Spot[],
    readonly mostBlocks: number,
  ) {
    this.#search = new PortalSearch(blocks, sources, mostBlocks);
  }

  /** About how much memory it holds, counted in a block's nodes. */
  get size(): number {
    return this.#size + this.#search.size;
  }

  /** Whether a spot from which there is no way may only lie beyond the search's limit. */
  get isCutShort(): boolean {
    return this.#search.isCutShort;
  }

  /** Call after a change of solids, with the blocks that were dropped. Returns whether the field still holds. */
  outlasts(dropped: Block[]): boolean {
    // A line of sight may cross a block that the search has not used.
    for (const { waypoints } of this.#known.values()) {
      for (const { length } of waypoints.values()) this.#size -= length + 1;
      waypoints.clear();
    }
    return !dropped.some((block) => this.#search.hasUsed(block));
  }

  /** The spot's own place and those after it, up to the first that is out of its sight. Empty if there is no way. */
  waypointsFrom(spot: Spot): Waypoint[] {
    const known = this.#knownOf(spot.block).waypoints;
    let waypoints = known.get(spot.node);
    if (waypoints) return waypoints;
    known.set(spot.node, (waypoints = this.#follow(spot)));
    this.#size += waypoints.length + 1;
    return waypoints;
  }

  #follow(spot: Spot): Waypoint[] {
    const { grid } = this.blocks;
    const { cellWidth } = grid.layout;
    const waypoints: Waypoint[] = [];
    for (let { block, node } = spot; node >= 0 && waypoints.length < LOOK.nodes;) {
      const step = this.#cheapestAt(block, node);
      const cost = step.field[step.node];
      if (cost === UNREACHED) break;
      const waypoint = { x: block.xs[node], y: block.ys[node], left: (cost * cellWidth) / CELL_COST };
      waypoints.push(waypoint);
      if (distance(spot, waypoint) >= LOOK.cells * cellWidth) break;
      if (waypoints.length > 2 && !grid.isClear(spot, waypoint, grid.leaning)) break;
      block = step.block;
      node = block.downhill(step.field, step.node);
    }
    return waypoints;
  }

  /** A node on a block's side is in up to four blocks. */
  #cheapestAt(block: Block, node: number): Step {
    let best = { block, node, field: this.#fieldOf(block, node) };
    const { x: column, y: row } = this.blocks.grid.cellOf(block.placeOf(node));
    if (column % BLOCK && row % BLOCK) return best;
    const offset = node - block.firstNodeIn(column, row);
    let least = Infinity;
    for (let top = row % BLOCK || !row ? row : row - 1; top <= row; top++) {
      for (let left = column % BLOCK || !column ? column : column - 1; left <= column; left++) {
        const other = this.blocks.at(left, top);
        const twin = other.firstNodeIn(column, row) + offset;
        const field = this.#fieldOf(other, twin);
        if (field[twin] >= least) continue;
        least = field[twin];
        best = { block: other, node: twin, field };
      }
    }
    return best;
  }

  /** The costs in a node's region, by ways that may leave its block anywhere on a side, and not only at portals. */
  #fieldOf(block: Block, node: number): Int32Array {
    const costs = this.#costsOf(block, node);
    if (costs.anywhere) return costs.anywhere;
    const region = block.regions[node];
    const field = costs.byPortals.slice();
    const exits = block.portals.filter(
      (one) => block.regions[one.node] === region && block.downhill(field, one.node) < 0,
    );
    const seeds: number[] = [];
    for (const side of new Set(exits.map((exit) => exit.side))) {
      const next = this.blocks.beside(block, side);
      if (!next) continue;
      const twins = next.nodesAlong(side ^ 1);
      block.nodesAlong(side).forEach((own, at) => {
        if (block.regions[own] !== region) return;
        const cost = this.#costsOf(next, twins[at]).byPortals[twins[at]] + CROSSING;
        if (cost >= field[own]) return;
        field[own] = cost;
        seeds.push(own);
      });
    }
    return (costs.anywhere = block.flood(field, seeds));
  }

  #costsOf(block: Block, node: number): Costs {
    const region = block.regions[node];
    const { byRegion } = this.#knownOf(block);
    if (byRegion[region]) return byRegion[region];
    const field = new Int32Array(block.xs.length).fill(UNREACHED);
    const seeds = block.portals.map((portal) => portal.node).filter((one) => block.regions[one] === region);
    this.#search.costsIn(block, region).forEach((cost, at) => {
      const portal = block.portals[at].node;
      if (block.regions[portal] === region) field[portal] = Math.min(field[portal], cost);
    });
    for (const source of this.sources) {
      if (source.block !== block || block.regions[source.node] !== region) continue;
      field[source.node] = 0;
      seeds.push(source.node);
    }
    this.#size += field.length / 8;
    return (byRegion[region] = { byPortals: block.flood(field, seeds), anywhere: undefined });
  }

  #knownOf(block: Block): Known {
    let known = this.#known.get(block);
    if (!known) this.#known.set(block, (known = { byRegion: [], waypoints: new Map() }));
    return known;
  }
}
