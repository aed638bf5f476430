import { clamp, type Point } from '../math/point.js';
import { TICK } from '../sim/tick.js';
import type { GameWorld } from '../rules/world.js';
import type { Phases } from './phases.js';
import { placeSizeOf } from './player.js';
import type { Move, Policy } from './policies/policy.js';
import { Queue } from './queue.js';
import type { Segment } from './save-cache.js';
import { type Resources, resourcesOf, type Visits } from './visits.js';
import type { Work } from './work.js';

/** What is new about a state: the place, a point in mid-flight, or only where a lift or a loose body is. */
type Novelty = 'place' | 'flight' | 'lift' | 'loose';

/** A state that the search can go on from. Ranks are in seconds, and the lowest goes first. */
export type SearchNode = Segment & {
  novelty: Novelty;
  phase: string;
  /** What it was the first visit to, and with which resources. */
  visit: string;
  resources: Resources;
  /** What is left to play, less what has been gained. */
  estimate: number;
  /** For the falls and deaths on the way to it. */
  setbacks: number;
  /** The ticks that have been spent around it. */
  region: { ticks: number };
  /** Those not yet tried, once it has been looked at. */
  moves?: Move[];
};

/** Seconds. */
const GAIN = { key: { seeking: 1000, exploring: 2 }, phase: 10, score: 10 };
const PENALTY: Record<'seeking' | 'exploring', Record<Novelty, number>> = {
  seeking: { place: 0, lift: 0.2, loose: 0.2, flight: 4 },
  exploring: { place: 0, lift: 1, loose: 10, flight: 4 },
};
/** Each second of play that is spent in a region ranks it this many lower, which leads the search out of dead ends. */
const CROWDING = 0.05;
/** Places along a region's side. */
const REGION = 6;

/** The states that are still worth a move, and which of them is next. */
export class Frontier {
  readonly #queue = new Queue<SearchNode>();
  readonly #regions = new Map<string, { ticks: number }>();
  /** How many changes of phase first led to each. */
  readonly #depths = new Map<string, number>();
  #isExploring = false;

  constructor(
    private readonly policy: Policy,
    private readonly phases: Phases,
    private readonly visits: Visits,
    private readonly hasRules: boolean,
  ) {}

  /** Adds the world's present state, unless the search has had one like it. In mid-air, only flights of one `manner` are alike. */
  *offer(
    world: GameWorld,
    segment: Segment & { before?: SearchNode },
    setbacks: number,
    manner?: string,
  ): Work<SearchNode | undefined> {
    const isMidAir = manner !== undefined;
    const agent: Point = this.policy.agent(world) ?? { x: 0, y: 0 };
    const phase = this.phases.phaseOf(world);
    const resources = resourcesOf(world);
    const place = `${phase}|${this.policy.place(world)}${manner ?? ''}`;
    const surroundings = isMidAir ? [] : this.phases.surroundingsOf(world, agent);
    const novelties: { novelty: Novelty; visit: string }[] = [
      { novelty: isMidAir ? 'flight' : 'place', visit: place },
      ...surroundings.map(({ kind, text }) => ({ novelty: kind, visit: `${place}|${text}` })),
    ];
    const [first] = novelties.filter(({ visit }) => this.visits.add(visit, resources));
    if (!first) return undefined;

    if (this.policy.prepare && !this.#isExploring) yield* this.policy.prepare(world);
    const estimate = this.#isExploring
      ? 0
      : this.policy.estimate(world) - this.#gainOf(world, phase, segment.before);
    const region = this.#regionAt(world, agent, `${phase},${resources.keys.length}`);
    const node = { ...segment, ...first, phase, resources, estimate, setbacks, region };
    this.put(node);
    return node;
  }

  put(node: SearchNode): void {
    const { novelty, resources, estimate, setbacks, region, moves } = node;
    if (moves?.length === 0) return;
    const mode = this.#isExploring ? 'exploring' : 'seeking';
    // With more keys it gets everywhere that it got without, so those go first.
    const rank = (moves?.[0].penalty ?? 0) - GAIN.key[mode] * resources.keys.length;
    const seeking = PENALTY.seeking[novelty] + estimate + setbacks + CROWDING * region.ticks * TICK;
    this.#queue.push(node, rank + (this.#isExploring ? PENALTY.exploring[novelty] : seeking));
  }

  /** It passes over those whose place has since been reached with better resources. */
  take(): SearchNode | undefined {
    let node = this.#queue.pop();
    while (node && this.visits.isOutdone(node.visit, node.resources)) node = this.#queue.pop();
    return node;
  }

  /** From now on no way is better than another, so the cheap moves go first everywhere. */
  explore(): void {
    this.#isExploring = true;
    for (const node of this.#queue.takeAll()) this.put(node);
  }

  /** Each state of `progress` has regions of its own. */
  #regionAt(world: GameWorld, { x, y }: Point, progress: string): SearchNode['region'] {
    const size = REGION * placeSizeOf(world);
    const name = [progress, Math.floor(x / size), Math.floor(y / size)].join();
    const region = this.#regions.get(name) ?? { ticks: 0 };
    this.#regions.set(name, region);
    return region;
  }

  /** A new phase is likely to be progress. A score counts no further than that, since it may only be a clock. */
  #gainOf({ state: { score = 0 } }: GameWorld, phase: string, before: SearchNode | undefined): number {
    const depth = this.#depths.get(phase) ?? (before ? (this.#depths.get(before.phase) ?? 0) + 1 : 0);
    this.#depths.set(phase, depth);
    return GAIN.phase * depth + (this.hasRules ? GAIN.score * clamp(score, -depth, depth) : 0);
  }
}
