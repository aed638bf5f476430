// A best-first search over states of the real simulation.
import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import { MAX_TICKS } from '../replay/tape.js';
import { outcomeIn } from '../rules/ending.js';
import type { Simulation } from '../rules/simulation.js';
import type { Input } from '../rules/input.js';
import type { GameWorld } from '../rules/world.js';
import { Coverage } from './coverage.js';
import { Frontier, type SearchNode } from './frontier.js';
import { Phases } from './phases.js';
import { controllerOf, placeSizeOf, playerIn, press, stanceOf, ticksPerPlace } from './player.js';
import { buttonsOf } from './policies/buttons.js';
import { PlayerPolicy } from './policies/player-policy.js';
import { type Game, hold, type Move, type Policy } from './policies/policy.js';
import { shotsIn, SlingshotPolicy } from './policies/slingshot-policy.js';
import { inputsTo, SaveCache, type Segment } from './save-cache.js';
import type { Target } from './target.js';
import { Visits } from './visits.js';
import type { Work } from './work.js';

type SearchSettings = Game & { budget: number; explore: boolean };
/** The search stops at the first route, or on running out of places, budget or memory. */
export type StopReason = 'found' | 'places' | 'budget' | 'memory';

/** Each takes a few kilobytes at most. */
const MOST_VISITS = 100_000;
/** Seconds by which a fall or a death ranks all that follows it lower. */
const SETBACK = 10;
/** Ticks to wait before trying a fatal move again, where a game's rules may have timed the danger. */
const DELAYS = [20, 45, 90];

/** Places below the scene's bounds. */
const ABYSS = 100;

function isSetback({ events }: GameWorld): boolean {
  return events.some((event) => event.type === 'fell' || (event.type === 'died' && event.kind === 'player'));
}

/** With no rule to bring it back, a player that has left by the bottom falls for ever. */
function isInAbyss(world: GameWorld, { y }: Point): boolean {
  const { bounds } = world.scene;
  return y > bounds.y + bounds.height + ABYSS * placeSizeOf(world);
}

/** It changes at the top of a jump, at a wall and at the end of a dash, which are good times to press a button. */
function momentOf(world: GameWorld): string {
  const { mode, wall } = controllerOf(world);
  return `${mode} ${wall}`;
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
    const { hasRules, explore } = settings;
    const phases = new Phases(world, hasRules);
    const coverage = new Coverage(world, target, explore);
    this.coverage = coverage;
    // A rule may add the first shot later.
    if (!playerIn(world) && !shotsIn(world).length && !hasRules)
      throw new FlingboxError('this scene has no player, and nothing for the slingshot to throw');
    this.policy = playerIn(world)
      ? new PlayerPolicy({ target, phases, visits: this.#visits, coverage, game: settings })
      : new SlingshotPolicy(target, settings);
    this.#frontier = new Frontier(this.policy, phases, this.#visits, hasRules);
    this.#saves = new SaveCache(simulation);
    if (!target.hasAppeared && !hasRules) this.#frontier.explore();
    coverage.note(world, this.policy.agent(world));
    if (target.isMet(world, this.policy.agent(world))) this.#found({ inputs: [] });
  }

  /** It pauses after every tick. */
  *run(): Work<StopReason> {
    this.#at = yield* this.#frontier.offer(this.simulation.world, { inputs: [] }, 0);
    for (;;) {
      const ended = yield* this.#advance();
      if (ended) return ended;
      yield;
    }
  }

  /** Tries one move. Returns why the search is over, once it is. */
  *#advance(): Work<StopReason | undefined> {
    if (this.route && !this.settings.explore) return 'found';
    if (this.ticks >= this.settings.budget) return 'budget';
    if (this.#visits.size >= MOST_VISITS) return 'memory';
    const node = this.#frontier.take();
    if (!node) return 'places';
    // Pushing things about has no end, and is not worth it for the last few places alone.
    if (node.novelty === 'loose' && this.route && !this.coverage.missed.length) return undefined;
    if (!(yield* this.#goTo(node))) return 'budget';
    node.moves ??= yield* this.#movesFrom(node);
    const move = node.moves.shift();
    const before = this.ticks;
    if (move) yield* this.#try(node, move);
    node.region.ticks += this.ticks - before;
    this.#frontier.put(node);
    return undefined;
  }

  *#movesFrom({ novelty }: SearchNode): Work<Move[]> {
    if (this.policy.prepare) yield* this.policy.prepare(this.simulation.world);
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

  *#goTo(segment: Segment): Work<boolean> {
    for (const input of this.#at === segment ? [] : this.#saves.rewindFor(segment)) {
      if (!this.#step(input)) return false;
      yield;
    }
    this.#saves.keep(segment);
    this.#at = segment;
    return true;
  }

  *#try(from: SearchNode, move: Move): Work {
    const { world } = this.simulation;
    const hasPlayer = !!playerIn(world);
    const ticksBetweenNodes = 2 * ticksPerPlace(world);
    let segment = { before: from, inputs: [] as Input[] };
    let { setbacks } = from;
    let flown = 0;
    const hasButtons = hasPlayer && buttonsOf(world, this.settings).length > 0;
    let moment = momentOf(world);
    for (const input of move.play(world)) {
      if (world.state.tick >= MAX_TICKS || !this.#step(input)) return;
      segment.inputs.push(input);
      yield;
      const agent = this.policy.agent(world);
      const wasSetBack = isSetback(world);
      if (!wasSetBack) this.coverage.note(world, agent);
      if (!this.route && this.target.isMet(world, agent)) this.#found(segment);
      if (this.route && !this.settings.explore) return;
      if (wasSetBack || outcomeIn(world) === 'lost') this.#retryLater(from, move);
      if (outcomeIn(world) || (hasPlayer && (!agent || isInAbyss(world, agent)))) return;
      if (wasSetBack) {
        setbacks += SETBACK;
        break;
      }
      if (!hasPlayer || !agent) continue;
      const lastMoment = moment;
      if (hasButtons) moment = momentOf(world);
      if (!['air', 'wall'].includes(stanceOf(world))) continue;
      const isDue = ++flown % ticksBetweenNodes === 0;
      if (!isDue && moment === lastMoment) continue;
      // At such a moment, a little more height may be all that a second jump needs.
      const occasion = isDue ? '' : `${moment} ${Math.round((2 * agent.y) / placeSizeOf(world))}`;
      const midAir = yield* this.#frontier.offer(world, segment, setbacks, (move.holds ?? '') + occasion);
      if (midAir) {
        this.#at = midAir;
        segment = { before: midAir, inputs: [] };
      } else if (isDue && move.endsOnKnownFlight) return;
    }
    if (!segment.inputs.length) return;
    const node = yield* this.#frontier.offer(world, segment, setbacks);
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
      moves.push({ ...move, penalty: move.penalty + 1, isRetry: true, play });
    }
    moves.sort((a, b) => a.penalty - b.penalty);
  }

  #found(segment: Segment): void {
    this.route = inputsTo(segment).inputs;
    if (this.settings.explore) this.#frontier.explore();
  }
}
