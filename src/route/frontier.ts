import type { Point } from '../math/point.js';
import { TICK } from '../sim/tick.js';
import type { SimWorld } from '../sim/world.js';
import { placeSizeOf } from './hero.js';
import type { Move, Pilot } from './pilot.js';
import { Queue } from './queue.js';
import type { Stages } from './stages.js';
import type { Step } from './trail.js';
import { meansOf, type Visits } from './visits.js';

/** A state that the search can go on from. Ranks are in seconds, and the lowest goes first. */
export type Lookout = Step & {
  /** What is left to play, less what has been gained. */
  estimate: number;
  /** For how it was come by. */
  doubt: number;
  /** For the falls and deaths on the way to it. */
  setbacks: number;
  /** The ticks that have been spent around it. */
  region: { ticks: number };
  /** Those not yet tried, once it has been looked at. */
  moves?: Move[];
};

/** Seconds. */
const GAIN = { key: 1000, stage: 10, score: 10 };
const DOUBT = { midAir: 4, onlySurroundings: 0.2, exploring: 30 };
/** Each second of play that is spent in a region ranks it this many lower, which leads the search out of dead ends. */
const CROWDING = 0.05;
/** Places along a region's side. */
const REGION = 6;

/** The states that are still worth a move, and which of them is next. */
export class Frontier {
  readonly #queue = new Queue<Lookout>();
  readonly #regions = new Map<string, { ticks: number }>();
  /** How many changes of stage led to each. */
  readonly #depths = new Map<string, number>();
  readonly #stageOf = new WeakMap<Step, string>();
  #isExploring = false;

  constructor(
    private readonly pilot: Pilot,
    private readonly stages: Stages,
    private readonly visits: Visits,
    private readonly hasRules: boolean,
  ) {}

  /** Adds the world's present state, unless the search has had one like it. */
  offer(world: SimWorld, step: Step, setbacks: number, isMidAir = false): Lookout | undefined {
    const hero: Point = this.pilot.hero(world) ?? { x: 0, y: 0 };
    const stage = this.stages.stageOf(world);
    const means = meansOf(world);
    const place = `${stage}|${this.pilot.place(world)}`;
    const sights = isMidAir ? [] : this.stages.surroundingsOf(world, hero);
    const isNewPlace = this.visits.add(place, means);
    const newSights = sights.filter((sight) => this.visits.add(`${place}|${sight}`, means));
    if (!isNewPlace && !newSights.length) return undefined;

    const earlier = step.before && this.#stageOf.get(step.before);
    const depth =
      this.#depths.get(stage) ?? (earlier === undefined ? 0 : (this.#depths.get(earlier) ?? 0) + 1);
    this.#depths.set(stage, depth);
    const score = this.hasRules ? (world.state.score ?? 0) : 0;
    const gain =
      GAIN.key * means.keys.length +
      GAIN.stage * depth +
      GAIN.score * Math.sign(score) * Math.min(Math.abs(score), depth);
    const size = REGION * placeSizeOf(world.scene);
    const name = [stage, means.keys.length, Math.floor(hero.x / size), Math.floor(hero.y / size)].join();
    const region = this.#regions.get(name) ?? { ticks: 0 };
    this.#regions.set(name, region);
    const doubt = isMidAir
      ? DOUBT.midAir
      : isNewPlace
        ? 0
        : this.#isExploring
          ? DOUBT.exploring
          : DOUBT.onlySurroundings;
    const estimate = this.#isExploring ? 0 : this.pilot.estimate(world) - gain;
    const lookout = { ...step, estimate, doubt, setbacks, region };
    this.#stageOf.set(lookout, stage);
    this.put(lookout);
    return lookout;
  }

  put(lookout: Lookout): void {
    const { estimate, doubt, setbacks, region, moves } = lookout;
    if (moves?.length === 0) return;
    const rank = doubt + (moves?.[0].doubt ?? 0);
    this.#queue.push(
      lookout,
      this.#isExploring ? rank : rank + estimate + setbacks + CROWDING * region.ticks * TICK,
    );
  }

  take(): Lookout | undefined {
    return this.#queue.pop();
  }

  /** From now on no way is better than another, so the cheap moves go first everywhere. */
  explore(): void {
    this.#isExploring = true;
    for (const lookout of this.#queue.takeAll()) this.put(lookout);
  }
}
