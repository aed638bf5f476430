// A best-first search over states of the real simulation.
import { FlingboxError } from '../error.js';
import { outcomeIn } from '../rules/ending.js';
import { playerIn } from '../rules/player/player.js';
import type { Simulation } from '../rules/simulation.js';
import { MAX_TICKS } from '../replay/tape.js';
import type { Input } from '../sim/input.js';
import type { SimWorld } from '../sim/world.js';
import { Coverage } from './coverage.js';
import { Frontier, type Lookout } from './frontier.js';
import { press, stanceOf, strideOf } from './hero.js';
import { hold, type Move, type Pilot } from './pilot.js';
import { PlayerPilot } from './player-pilot.js';
import { shotsIn, SlingPilot } from './sling-pilot.js';
import { Stages } from './stages.js';
import type { Target } from './target.js';
import { inputsTo, type Step, Trail } from './trail.js';
import { Visits } from './visits.js';

export type SearchSettings = {
  budget: number;
  explore: boolean;
  hasRules: boolean;
  actions: readonly string[];
};
/** At the first route, or on running out of one of the three. */
export type Ending = 'found' | 'places' | 'budget' | 'memory';

/** Each takes a few kilobytes at most. */
const MOST_VISITS = 100_000;
/** Seconds by which a fall or a death ranks all that follows it lower. */
const SETBACK = 10;
/** Ticks to wait before trying a fatal move again, where a game's rules may have timed the danger. */
const DELAYS = [20, 45, 90];

function isSetback({ events }: SimWorld): boolean {
  return events.some((event) => event.type === 'fell' || (event.type === 'died' && event.kind === 'player'));
}

export class Search {
  ticks = 0;
  /** The inputs of the first route that was found. */
  route?: Input[];
  readonly coverage: Coverage;
  readonly pilot: Pilot;
  readonly #visits = new Visits();
  readonly #frontier: Frontier;
  readonly #trail: Trail;
  /** The state that the simulation is in, if that is one to go on from. */
  #at?: Step;

  constructor(
    private readonly simulation: Simulation,
    private readonly target: Target,
    private readonly settings: SearchSettings,
  ) {
    const { world } = simulation;
    const { hasRules, explore, actions } = settings;
    const stages = new Stages(world, hasRules);
    const coverage = (this.coverage = new Coverage(world, target, explore));
    if (!playerIn(world) && !shotsIn(world).length)
      throw new FlingboxError('this scene has no player, and nothing for the slingshot to throw');
    this.pilot = playerIn(world)
      ? new PlayerPilot({ target, stages, visits: this.#visits, coverage, hasRules, actions })
      : new SlingPilot(target);
    this.#frontier = new Frontier(this.pilot, stages, this.#visits, hasRules);
    this.#trail = new Trail(simulation);
    if (!target.hasAppeared && !hasRules) this.#frontier.explore();
    coverage.note(world, this.pilot.hero(world));
    if (target.isMet(world, this.pilot.hero(world))) this.#found({ inputs: [] });
    this.#at = this.#frontier.offer(world, { inputs: [] }, 0);
  }

  /** Tries one move. Returns why the search is over, once it is. */
  advance(): Ending | undefined {
    if (this.route && !this.settings.explore) return 'found';
    if (this.ticks >= this.settings.budget) return 'budget';
    if (this.#visits.size >= MOST_VISITS) return 'memory';
    const lookout = this.#frontier.take();
    if (!lookout) return 'places';
    // Pushing things about has no end, and is not worth it for the last few places alone.
    if (lookout.novelty === 'loose' && this.route && !this.coverage.missed.length) return undefined;
    if (!this.#goTo(lookout)) return 'budget';
    const move = (lookout.moves ??= this.#movesFrom(lookout)).shift();
    const before = this.ticks;
    if (move) this.#try(lookout, move);
    lookout.region.ticks += this.ticks - before;
    this.#frontier.put(lookout);
    return undefined;
  }

  #movesFrom({ novelty }: Lookout): Move[] {
    const moves = this.pilot.moves(this.simulation.world, !this.route);
    return novelty === 'lift' || novelty === 'loose' ? moves.filter(({ isRare }) => !isRare) : moves;
  }

  /** Returns false once the budget is spent. */
  #step(input: Input): boolean {
    if (this.ticks >= this.settings.budget) return false;
    this.#at = undefined;
    this.simulation.step(input);
    this.ticks++;
    return true;
  }

  #goTo(step: Step): boolean {
    if (this.#at !== step && !this.#trail.rewindFor(step).every((input) => this.#step(input))) return false;
    this.#trail.keep(step);
    this.#at = step;
    return true;
  }

  #try(from: Lookout, move: Move): void {
    const { world } = this.simulation;
    const hasPlayer = !!playerIn(world);
    const between = 2 * strideOf(world.scene);
    let step = { before: from, inputs: [] as Input[] };
    let { setbacks } = from;
    let flown = 0;
    for (const input of move.play(world)) {
      if (world.state.tick >= MAX_TICKS || !this.#step(input)) return;
      step.inputs.push(input);
      const hero = this.pilot.hero(world);
      const isHurled = isSetback(world);
      if (!isHurled) this.coverage.note(world, hero);
      if (!this.route && this.target.isMet(world, hero)) this.#found(step);
      if (this.route && !this.settings.explore) return;
      if (isHurled || outcomeIn(world) === 'lost') this.#retryLater(from, move);
      if (outcomeIn(world) || (hasPlayer && !hero)) return;
      if (isHurled) {
        setbacks += SETBACK;
        break;
      }
      if (!hasPlayer || stanceOf(world) !== 'air' || ++flown % between) continue;
      const midAir = this.#frontier.offer(world, step, setbacks, true);
      if (midAir) step = { before: (this.#at = midAir), inputs: [] };
      else if (move.yields) return;
    }
    if (!step.inputs.length) return;
    const lookout = this.#frontier.offer(world, step, setbacks);
    // Saving now is cheaper than playing the move again.
    if (lookout) this.#trail.keep((this.#at = lookout));
  }

  #retryLater({ moves = [] }: Lookout, move: Move): void {
    if (!this.settings.hasRules || move.isRetry || move.yields) return;
    for (const ticks of DELAYS) {
      function* play(world: SimWorld): Generator<Input> {
        yield* hold(press(0), ticks);
        yield* move.play(world);
      }
      moves.push({ doubt: move.doubt + 1, isRetry: true, play });
    }
    moves.sort((a, b) => a.doubt - b.doubt);
  }

  #found(step: Step): void {
    this.route = inputsTo(step).inputs;
    if (this.settings.explore) this.#frontier.explore();
  }
}
