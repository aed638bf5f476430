import { Queue } from '../../math/queue.js';
import { type Block, UNREACHED } from './block.js';
import type { Blocks, Spot } from './blocks.js';
import { BLOCK } from './occupancy-grid.js';

/** Added on passing to another block, so that a node which two share is cheaper in the one where its way goes on. */
export const CROSSING = 1;
/** A search ends after this many nodes, which is enough for all of a map of 1,024 x 1,024 tiles. */
export const MOST_NODES = 1_300_000;
/** The search takes this many steps for each region that is looked at from the walker's side. */
const STEPS_PER_REGION = 64;

type Arrival = { block: Block; portal: number; cost: number };
/** What is known of a block: the cost from each portal, and the regions from which there is no way. */
type Visit = { costs: Int32Array; isEntered: boolean; cutOff?: Set<number> };

/**
 * Dijkstra's search from a goal over the blocks' portals. It goes only as far as it has been asked about, and always
 * in the same order, so no answer depends on what was asked before.
 */
export class PortalSearch {
  readonly #visits = new Map<Block, Visit>();
  readonly #queue = new Queue<Arrival>();
  /** No portal that is still to come costs less. */
  #front = 0;
  #nodes = 0;

  constructor(
    private readonly blocks: Blocks,
    sources: readonly Spot[],
  ) {
    for (const { block, node } of sources) {
      const field = block.newField();
      field[node] = 0;
      block.flood(field, [node]);
      this.#enter(block, 0, new Int32Array(block.portals.map((portal) => field[portal.node])));
    }
  }

  hasUsed(block: Block): boolean {
    return this.#visits.has(block);
  }

  /** The costs from a block's portals to the goal. Those of the given region are final. */
  costsIn(block: Block, region: number): Int32Array {
    const visit = this.#visitOf(block);
    const own = block.portals.flatMap(({ node }, at) => (block.regions[node] === region ? at : []));
    if (!own.length || visit.cutOff?.has(region)) return visit.costs;
    // A walker that is shut in must not cost a search of the whole map, so its side is explored as well.
    const around = this.#explore(block, region);
    for (let steps = 1; visit.costs[own[0]] === UNREACHED && this.#advance(); steps++)
      if (steps % STEPS_PER_REGION === 0 && around.next().value) return visit.costs;
    const dearest = Math.max(...own.map((at) => visit.costs[at]));
    while (this.#front <= dearest && this.#advance());
    return visit.costs;
  }

  #visitOf(block: Block): Visit {
    let visit = this.#visits.get(block);
    if (!visit) {
      visit = { costs: new Int32Array(block.portals.length).fill(UNREACHED), isEntered: false };
      this.#visits.set(block, visit);
    }
    return visit;
  }

  #enter(block: Block, cost: number, onward: Int32Array, entry = -1): void {
    const visit = this.#visitOf(block);
    const { costs } = visit;
    if (!visit.isEntered) this.#nodes += Math.max(block.xs.length, BLOCK * BLOCK);
    visit.isEntered = true;
    for (let portal = 0; portal < costs.length; portal++) {
      const total = cost + onward[portal];
      if (total >= costs[portal]) continue;
      costs[portal] = total;
      if (portal !== entry) this.#queue.push({ block, portal, cost: total }, total);
    }
  }

  /** Passes through the cheapest portal that is left. False if there is none. */
  #advance(): boolean {
    const arrival = this.#nodes < MOST_NODES && this.#queue.pop();
    if (!arrival) return false;
    const { block, portal, cost } = arrival;
    this.#front = cost;
    if (cost > this.#visitOf(block).costs[portal]) return true;
    const { side, order } = block.portals[portal];
    const next = this.blocks.beside(block, side);
    if (!next) return true;
    const entry = next.firstPortals[side ^ 1] + order;
    if (cost + CROSSING < this.#visitOf(next).costs[entry])
      this.#enter(next, cost + CROSSING, next.costsFrom(next.portals[entry]), entry);
    return true;
  }

  /** Visits a region at each call. Gives true if they run out, and ends at one that the search has reached. */
  *#explore(start: Block, first: number): Generator<boolean, undefined> {
    const seen = new Map([[start, new Set([first])]]);
    const pending = [{ block: start, region: first }];
    for (const { block, region } of pending) {
      for (const [at, { node, side, order }] of block.portals.entries()) {
        if (block.regions[node] !== region) continue;
        if (this.#visitOf(block).costs[at] < UNREACHED) return;
        const next = this.blocks.beside(block, side);
        if (!next) continue;
        const beyond = next.regions[next.portals[next.firstPortals[side ^ 1] + order].node];
        const regions = seen.get(next) ?? new Set();
        if (!regions.has(beyond)) pending.push({ block: next, region: beyond });
        seen.set(next, regions.add(beyond));
      }
      yield false;
    }
    for (const { block, region } of pending) (this.#visitOf(block).cutOff ??= new Set()).add(region);
    yield true;
  }
}
