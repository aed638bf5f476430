import { clamp, type Point } from '../math/point.js';
import { TICK } from '../sim/tick.js';
import type { SimWorld } from '../sim/world.js';
import { placeSizeOf } from './hero.js';
import type { Move, Pilot } from './pilot.js';
import { Queue } from './queue.js';
import type { Stages } from './stages.js';
import type { Step } from './trail.js';
import { type Means, meansOf, type Visits } from './visits.js';

/** What is new about a state: the place, a point in mid-flight, or only where a lift or a loose body is. */
export type Novelty = 'place' | 'flight' | 'lift' | 'loose';

/** A state that the search can go on from. Ranks are in seconds, and the lowest goes first. */
export type Lookout = Step & {
  novelty: Novelty;
  stage: string;
  /** What it was the first visit to, and with which means. */
  visit: string;
  means: Means;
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
const GAIN = { key: { seeking: 1000, exploring: 2 }, stage: 10, score: 10 };
const DOUBT: Record<'seeking' | 'exploring', Record<Novelty, number>> = {
  seeking: { place: 0, lift: 0.2, loose: 0.2, flight: 4 },
  exploring: { place: 0, lift: 1, loose: 10, flight: 4 },
};
/** Each second of play that is spent in a region ranks it this many lower, which leads the search out of dead ends. */
const CROWDING = 0.05;
/** Places along a region's side. */
const REGION = 6;

/** The states that are still worth a move, and which of them is next. */
export class Frontier {
  readonly #queue = new Queue<Lookout>();
  readonly #regions = new Map<string, { ticks: number }>();
  /** How many changes of stage first led to each. */
  readonly #depths = new Map<string, number>();
  #isExploring = false;

  constructor(
    private readonly pilot: Pilot,
    private readonly stages: Stages,
    private readonly visits: Visits,
    private readonly hasRules: boolean,
  ) {}

  /** Adds the world's present state, unless the search has had one like it. */
  offer(
    world: SimWorld,
    step: Step & { before?: Lookout },
    setbacks: number,
    isMidAir = false,
  ): Lookout | undefined {
    const hero: Point = this.pilot.hero(world) ?? { x: 0, y: 0 };
    const stage = this.stages.stageOf(world);
    const means = meansOf(world);
    const place = `${stage}|${this.pilot.place(world)}`;
    const sights = isMidAir ? [] : this.stages.surroundingsOf(world, hero);
    const novelties: { novelty: Novelty; visit: string }[] = [
      { novelty: isMidAir ? 'flight' : 'place', visit: place },
      ...sights.map(({ kind, text }) => ({ novelty: kind, visit: `${place}|${text}` })),
    ];
    const [first] = novelties.filter(({ visit }) => this.visits.add(visit, means));
    if (!first) return undefined;

    const estimate = this.#isExploring
      ? 0
      : this.pilot.estimate(world) - this.#gainOf(world, stage, step.before);
    const size = REGION * placeSizeOf(world.scene);
    const name = [stage, means.keys.length, Math.floor(hero.x / size), Math.floor(hero.y / size)].join();
    const region = this.#regions.get(name) ?? { ticks: 0 };
    this.#regions.set(name, region);
    const lookout = { ...step, ...first, stage, means, estimate, setbacks, region };
    this.put(lookout);
    return lookout;
  }

  put(lookout: Lookout): void {
    const { novelty, means, estimate, setbacks, region, moves } = lookout;
    if (moves?.length === 0) return;
    // With more keys it gets everywhere that it got without, so those go first.
    const rank =
      (moves?.[0].doubt ?? 0) - GAIN.key[this.#isExploring ? 'exploring' : 'seeking'] * means.keys.length;
    const seeking = DOUBT.seeking[novelty] + estimate + setbacks + CROWDING * region.ticks * TICK;
    this.#queue.push(lookout, rank + (this.#isExploring ? DOUBT.exploring[novelty] : seeking));
  }

  /** It passes over those whose place has since been reached with better means. */
  take(): Lookout | undefined {
    let lookout = this.#queue.pop();
    while (lookout && this.visits.isOutdone(lookout.visit, lookout.means)) lookout = this.#queue.pop();
    return lookout;
  }

  /** From now on no way is better than another, so the cheap moves go first everywhere. */
  explore(): void {
    this.#isExploring = true;
    for (const lookout of this.#queue.takeAll()) this.put(lookout);
  }

  /** A new stage is likely to be progress. A score counts no further than that, since it may only be a clock. */
  #gainOf({ state: { score = 0 } }: SimWorld, stage: string, before: Lookout | undefined): number {
    const depth = this.#depths.get(stage) ?? (before ? (this.#depths.get(before.stage) ?? 0) + 1 : 0);
    this.#depths.set(stage, depth);
    return GAIN.stage * depth + (this.hasRules ? GAIN.score * clamp(score, -depth, depth) : 0);
  }
}
