// A best-first search over states of the real simulation.
import { FlingboxError } from '../error.js';
import { MAX_TICKS } from '../replay/tape.js';
import { outcomeIn } from '../rules/ending.js';
import type { Grab } from '../rules/entity.js';
import type { Simulation } from '../rules/simulation.js';
import type { Input } from '../rules/input.js';
import type { GameWorld } from '../rules/world.js';
import { Coverage } from './coverage.js';
import { Frontier, type SearchNode } from './frontier.js';
import { Phases } from './phases.js';
import { press, stanceOf, ticksPerPlace, playerIn } from './player.js';
import { PlayerPolicy } from './policies/player-policy.js';
import { hold, type Move, type Policy } from './policies/policy.js';
import { shotsIn, SlingshotPolicy } from './policies/slingshot-policy.js';
import { inputsTo, SaveCache, type Segment } from './save-cache.js';
import type { Target } from './target.js';
import { Visits } from './visits.js';

type SearchSettings = {
  budget: number;
  explore: boolean;
  hasRules: boolean;
  actions: readonly string[];
  grab: Grab;
};
/** The search stops at the first route, or on running out of places, budget or memory. */
export type StopReason = 'found' | 'places' | 'budget' | 'memory';

/** Each takes a few kilobytes at most. */
const MOST_VISITS = 100_000;
/** Seconds by which a fall or a death ranks all that follows it lower. */
const SETBACK = 10;
/** Ticks to wait before trying a fatal move again, where a game's rules may have timed the danger. */
const DELAYS = [20, 45, 90];

function isSetback({ events }: GameWorld): boolean {
  return events.some((event) => event.type === 'fell' || (event.type === 'died' && event.kind === 'player'));
}

export class Search {
  ticks = 0;
  /** The inputs of the first route that was found. */
  route?: Input[];
  readonly coverage: Coverage;
  readonly policy: Policy;
  readonly #visits = new Visits();
  readonly #frontier: Frontier;
  readonly #saves: SaveCache;
  /** The state that the simulation is in, if that is one to go on from. */
  #at?: Segment;

  constructor(
    private readonly simulation: Simulation,
    private readonly target: Target,
    private readonly settings: SearchSettings,
  ) {
    const { world } = simulation;
    const { hasRules, explore, actions, grab } = settings;
    const phases = new Phases(world, hasRules);
    const coverage = new Coverage(world, target, explore);
    this.coverage = coverage;
    // A rule may add the first shot later.
    if (!playerIn(world) && !shotsIn(world).length && !hasRules)
      throw new FlingboxError('this scene has no player, and nothing for the slingshot to throw');
    this.policy = playerIn(world)
      ? new PlayerPolicy({ target, phases, visits: this.#visits, coverage, hasRules, actions })
      : new SlingshotPolicy(target, actions, grab);
    this.#frontier = new Frontier(this.policy, phases, this.#visits, hasRules);
    this.#saves = new SaveCache(simulation);
    if (!target.hasAppeared && !hasRules) this.#frontier.explore();
    coverage.note(world, this.policy.agent(world));
    if (target.isMet(world, this.policy.agent(world))) this.#found({ inputs: [] });
    this.#at = this.#frontier.offer(world, { inputs: [] }, 0);
  }

  /** Tries one move. Returns why the search is over, once it is. */
  advance(): StopReason | undefined {
    if (this.route && !this.settings.explore) return 'found';
    if (this.ticks >= this.settings.budget) return 'budget';
    if (this.#visits.size >= MOST_VISITS) return 'memory';
    const node = this.#frontier.take();
    if (!node) return 'places';
    // Pushing things about has no end, and is not worth it for the last few places alone.
    if (node.novelty === 'loose' && this.route && !this.coverage.missed.length) return undefined;
    if (!this.#goTo(node)) return 'budget';
    node.moves ??= this.#movesFrom(node);
    const move = node.moves.shift();
    const before = this.ticks;
    if (move) this.#try(node, move);
    node.region.ticks += this.ticks - before;
    this.#frontier.put(node);
    return undefined;
  }

  #movesFrom({ novelty }: SearchNode): Move[] {
    const moves = this.policy.moves(this.simulation.world, !this.route);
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

  #goTo(segment: Segment): boolean {
    if (this.#at !== segment && !this.#saves.rewindFor(segment).every((input) => this.#step(input)))
      return false;
    this.#saves.keep(segment);
    this.#at = segment;
    return true;
  }

  #try(from: SearchNode, move: Move): void {
    const { world } = this.simulation;
    const hasPlayer = !!playerIn(world);
    const ticksBetweenNodes = 2 * ticksPerPlace(world.scene);
    let segment = { before: from, inputs: [] as Input[] };
    let { setbacks } = from;
    let flown = 0;
    for (const input of move.play(world)) {
      if (world.state.tick >= MAX_TICKS || !this.#step(input)) return;
      segment.inputs.push(input);
      const agent = this.policy.agent(world);
      const wasSetBack = isSetback(world);
      if (!wasSetBack) this.coverage.note(world, agent);
      if (!this.route && this.target.isMet(world, agent)) this.#found(segment);
      if (this.route && !this.settings.explore) return;
      if (wasSetBack || outcomeIn(world) === 'lost') this.#retryLater(from, move);
      if (outcomeIn(world) || (hasPlayer && !agent)) return;
      if (wasSetBack) {
        setbacks += SETBACK;
        break;
      }
      if (!hasPlayer || stanceOf(world) !== 'air') continue;
      if (++flown % ticksBetweenNodes) continue;
      const midAir = this.#frontier.offer(world, segment, setbacks, true);
      if (midAir) {
        this.#at = midAir;
        segment = { before: midAir, inputs: [] };
      } else if (move.endsOnKnownFlight) return;
    }
    if (!segment.inputs.length) return;
    const node = this.#frontier.offer(world, segment, setbacks);
    if (!node) return;
    this.#at = node;
    // Saving now is cheaper than playing the move again.
    this.#saves.keep(node);
  }

  #retryLater({ moves = [] }: SearchNode, move: Move): void {
    if (!this.settings.hasRules || move.isRetry || move.endsOnKnownFlight) return;
    for (const ticks of DELAYS) {
      function* play(world: GameWorld): Generator<Input> {
        yield* hold(press(0), ticks);
        yield* move.play(world);
      }
      moves.push({ penalty: move.penalty + 1, isRetry: true, play });
    }
    moves.sort((a, b) => a.penalty - b.penalty);
  }

  #found(segment: Segment): void {
    this.route = inputsTo(segment).inputs;
    if (this.settings.explore) this.#frontier.explore();
  }
}
