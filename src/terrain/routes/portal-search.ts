import { type Block, UNREACHED } from './block.js';
import type { Blocks, Spot } from './blocks.js';
import { CELL_COST } from './links.js';
import { BLOCK } from './occupancy-grid.js';

/** Added on passing to another block, so that a node which two share is cheaper in the one where its way goes on. */
export const CROSSING = 1;
/** A search ends after this many nodes, which is enough for all of a map of 1,024 x 1,024 tiles. */
export const MOST_NODES = 1_300_000;
/** Portals wait in buckets that each span this much cost. That is far quicker than a heap. */
const BUCKET = 2 * CELL_COST;
/** The search passes this many portals for each region that is looked at from the walker's side. */
const STEPS_PER_REGION = 64;

/** What the search knows of a block. */
type Visit = {
  block: Block;
  /** From each portal to the goal. */
  costs: number[];
  isEntered: boolean;
  /** By side. Null at the grid's edge. */
  neighbours: (Visit | null | undefined)[];
  /** The regions from which there is no way. */
  cutOff: number[];
};
type Arrival = { visit: Visit; portal: number; cost: number };

/**
 * Dijkstra's search from a goal over the blocks' portals. It goes only as far as it has been asked about, and always
 * in the same order, so no answer depends on what was asked before.
 */
export class PortalSearch {
  readonly #visits = new Map<Block, Visit>();
  readonly #buckets: (Arrival[] | undefined)[] = [];
  /** All buckets before this one are empty for good. */
  #front = 0;
  /** How much has been entered. */
  #blockCount = 0;
  #nodeCount = 0;

  constructor(
    private readonly blocks: Blocks,
    sources: readonly Spot[],
    private readonly mostBlocks: number,
  ) {
    for (const { block, node } of sources) this.#enter(this.#visitOf(block), 0, block.costsFrom(node), -1);
  }

  get size(): number {
    return this.#visits.size * BLOCK;
  }

  get isCutShort(): boolean {
    return this.#blockCount >= this.mostBlocks || this.#nodeCount >= MOST_NODES;
  }

  hasUsed(block: Block): boolean {
    return this.#visits.has(block);
  }

  /** The costs from a block's portals to the goal. Those of the given region are final. */
  costsIn(block: Block, region: number): number[] {
    const visit = this.#visitOf(block);
    const { costs } = visit;
    const own = [...costs.keys()].filter((at) => block.regions[block.portals[at].node] === region);
    if (!own.length || visit.cutOff.includes(region)) return costs;
    // A walker that is shut in must not cost a search of the whole map, so its side is explored as well.
    const around = this.#explore(visit, region);
    for (let steps = 1; costs[own[0]] === UNREACHED && this.#advance(); steps++)
      if (steps % STEPS_PER_REGION === 0 && around.next().value) return costs;
    const isOpen = (at: number): boolean => costs[at] >= this.#front * BUCKET;
    while (own.some(isOpen) && this.#advance());
    return costs;
  }

  #visitOf(block: Block): Visit {
    let visit = this.#visits.get(block);
    if (!visit) {
      visit = {
        block,
        costs: block.portals.map(() => UNREACHED),
        isEntered: false,
        neighbours: [],
        cutOff: [],
      };
      this.#visits.set(block, visit);
    }
    return visit;
  }

  #beside(visit: Visit, side: number): Visit | null {
    const known = visit.neighbours[side];
    if (known !== undefined) return known;
    const block = this.blocks.beside(visit.block, side);
    return (visit.neighbours[side] = block ? this.#visitOf(block) : null);
  }

  #enter(visit: Visit, start: number, onward: number[], entry: number): void {
    const { costs } = visit;
    if (!visit.isEntered) {
      visit.isEntered = true;
      this.#blockCount++;
      this.#nodeCount += Math.max(visit.block.xs.length, BLOCK * BLOCK);
    }
    for (let portal = 0; portal < costs.length; portal++) {
      const cost = start + onward[portal];
      if (cost >= costs[portal]) continue;
      costs[portal] = cost;
      if (portal !== entry) (this.#buckets[Math.floor(cost / BUCKET)] ??= []).push({ visit, portal, cost });
    }
  }

  /** Passes through one of the cheapest portals that are left. False if there is none. */
  #advance(): boolean {
    if (this.isCutShort) return false;
    let arrival: Arrival | undefined;
    while (!(arrival = this.#buckets[this.#front]?.pop())) {
      if (this.#front >= this.#buckets.length) return false;
      this.#buckets[this.#front++] = undefined;
    }
    const { visit, portal, cost } = arrival;
    if (cost > visit.costs[portal]) return true;
    const { side, order } = visit.block.portals[portal];
    const next = this.#beside(visit, side);
    if (!next) return true;
    const entry = next.block.firstPortals[side ^ 1] + order;
    if (cost + CROSSING >= next.costs[entry]) return true;
    const twin = next.block.portals[entry];
    this.#enter(next, cost + CROSSING, (twin.costs ??= next.block.costsFrom(twin.node)), entry);
    return true;
  }

  /** Visits a region at each call. Gives true if they run out, and ends at one that the search has reached. */
  *#explore(start: Visit, first: number): Generator<boolean, undefined> {
    const seen = new Map([[start, new Set([first])]]);
    const pending = [{ visit: start, region: first }];
    for (const { visit, region } of pending) {
      for (const [at, { node, side, order }] of visit.block.portals.entries()) {
        if (visit.block.regions[node] !== region) continue;
        if (visit.costs[at] < UNREACHED) return;
        const next = this.#beside(visit, side);
        if (!next) continue;
        const { regions, portals, firstPortals } = next.block;
        const beyond = regions[portals[firstPortals[side ^ 1] + order].node];
        const known = seen.get(next) ?? new Set();
        if (!known.has(beyond)) pending.push({ visit: next, region: beyond });
        seen.set(next, known.add(beyond));
      }
      yield false;
    }
    for (const { visit, region } of pending) visit.cutOff.push(region);
    yield true;
  }
}
