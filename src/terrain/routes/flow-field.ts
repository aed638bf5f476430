import { distance, type Point } from '../../math/point.js';
import { type Block, CELL_COST, SIDES, UNREACHED } from './block.js';
import type { Blocks, Spot } from './blocks.js';
import { BLOCK } from './occupancy-grid.js';
import { CROSSING, PortalSearch } from './portal-search.js';

/** Blocks. This near to the goal, a way passes between blocks anywhere, and not only at portals. */
const NEAR = 2;
/** How far along its way a walker looks for a place to head for: in cells, and in nodes. */
const LOOK = { cells: 6, nodes: 16 };

/** A place on the way, and the pixels that are left from it. */
export type Waypoint = Point & { left: number };

type Step = { block: Block; node: number; field: Int32Array };

/** The way to one goal from everywhere, shared by all walkers of a radius. It is filled in where they ask. */
export class FlowField {
  readonly #search: PortalSearch;
  /** For each block, by region: the cost from each node. */
  readonly #fields = new Map<Block, (Int32Array | undefined)[]>();
  /** For each block, by node. */
  readonly #waypoints = new Map<Block, Map<number, Waypoint[]>>();

  /** The way ends at any of the `sources`. */
  constructor(
    private readonly blocks: Blocks,
    readonly sources: readonly Spot[],
  ) {
    this.#search = new PortalSearch(blocks, sources);
  }

  /** Call after a change of solids, with the blocks that were dropped. Returns whether the field still holds. */
  outlasts(dropped: Block[]): boolean {
    this.#waypoints.clear();
    return !dropped.some((block) => this.#search.hasUsed(block));
  }

  /** The spot's own place and those after it, up to the first that is out of its sight. Empty if there is no way. */
  waypointsFrom(spot: Spot): Waypoint[] {
    let known = this.#waypoints.get(spot.block);
    if (!known) this.#waypoints.set(spot.block, (known = new Map<number, Waypoint[]>()));
    let waypoints = known.get(spot.node);
    if (!waypoints) known.set(spot.node, (waypoints = this.#follow(spot)));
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

  /** The costs in a node's region. */
  #fieldOf(block: Block, node: number): Int32Array {
    let fields = this.#fields.get(block);
    if (!fields) this.#fields.set(block, (fields = []));
    return (fields[block.regions[node]] ??= this.#fill(block, block.regions[node]));
  }

  #fill(block: Block, region: number): Int32Array {
    const field = block.newField();
    const seeds: number[] = [];
    const seed = (node: number, cost: number): void => {
      if (block.regions[node] !== region || cost >= field[node]) return;
      field[node] = cost;
      seeds.push(node);
    };
    for (const source of this.sources) if (source.block === block) seed(source.node, 0);
    const home = this.sources[0].block;
    const [across, down] = [(home.column - block.column) / BLOCK, (home.row - block.row) / BLOCK];
    for (const [side, { x, y }] of SIDES.entries()) {
      const isHomeward = x * across + y * down > 0 && Math.abs(across) + Math.abs(down) <= NEAR;
      const next = isHomeward && this.blocks.beside(block, side);
      if (!next) continue;
      const twins = next.nodesAlong(side ^ 1);
      block.nodesAlong(side).forEach((node, at) => {
        if (block.regions[node] === region) seed(node, this.#fieldOf(next, twins[at])[twins[at]] + CROSSING);
      });
    }
    this.#search.costsIn(block, region).forEach((cost, at) => seed(block.portals[at].node, cost));
    return block.flood(
      field,
      seeds.sort((a, b) => field[a] - field[b]),
    );
  }
}
