import * as z from 'zod/mini';
import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import { checkOptions } from '../options.js';
import { Recorder } from '../replay/recorder.js';
import type { Recording } from '../replay/write-recording.js';
import { emptyTape } from '../replay/tape.js';
import type { Grab } from '../rules/entity.js';
import { type Input, playerFields } from '../rules/input.js';
import type { Rule } from '../rules/public/rule.js';
import { Simulation } from '../rules/simulation.js';
import { listOf } from '../scene/fields.js';
import { MAX_PLAYERS } from '../scene/parts.js';
import type { SceneJson } from '../scene/scene.js';
import { parseWith } from '../scene/schema-errors.js';
import { DEFAULT_BUDGET, MAX_BUDGET } from './budget.js';
import type { Objective } from './coverage.js';
import { playerIn } from './player.js';
import { Search, type StopReason } from './search.js';
import { summaryOf } from './summary.js';
import { Target } from './target.js';

export type RouteOptions = {
  /** A name, a tag or a point for the player to touch. Left out, the route has to win. */
  to?: string | Point;
  /** A game's own rules. */
  rules?: readonly Rule[];
  /** The names in `input.actions` that those rules read. The search taps and holds each wherever it goes. */
  actions?: readonly string[];
  /** The game's own moves, each with an input for every tick. They are tried wherever the search goes. */
  moves?: readonly (readonly Input[])[];
  /** What the slingshot may take, as `mountGame` has it. */
  grab?: Grab;
  /** The most ticks to play, over all tries. */
  budget?: number;
  /** Goes on after the first route, to all that can be reached. The scene then needs nothing to win by. */
  explore?: boolean;
};

export type RouteResult = {
  /** It ends in the tick that meets the target. Undefined if none was found, which does not prove that there is none. */
  recording?: Recording;
  /** The middles of the squares that the player's centre has been in. */
  reached: Point[];
  /** The side of those squares, in pixels. */
  cellSize: number;
  /** The pickups, keys and goals that no try touched. */
  missed: Objective[];
  /** Why the search stopped: at the first route, or on running out of places, budget or memory. */
  ended: StopReason;
  /** Where the player came nearest to the target, and the gap in pixels. Undefined if the target has no place. */
  nearest?: Point & { distance: number };
  /** Played over all tries. */
  ticks: number;
  /** All this in a sentence or two. */
  summary: string;
};

/** `reached` and `missed` are as in the result, so far. `reached` is one list that only grows. */
export type RouteProgress = Pick<RouteResult, 'reached' | 'cellSize' | 'missed' | 'nearest' | 'ticks'> & {
  budget: number;
  /** From the moment that a route is found. */
  recording?: Recording;
};

/** Ticks, or other pieces of work that are about as small. */
const SLICE = 200;
const MOST = { moves: 256, ticks: 3600 };

const controls = z.partial(z.strictObject(playerFields));
const tickSchema = z.extend(controls, { players: z.optional(listOf(z.nullish(controls), MAX_PLAYERS)) });
const movesSchema = listOf(listOf(tickSchema, MOST.ticks), MOST.moves);

/** Through JSON, as a recording will hold them. */
function parseMoves(moves: unknown): Input[][] {
  return JSON.parse(JSON.stringify(parseWith(movesSchema, moves, ['moves']))) as Input[][];
}

function checkValues(budget: number, actions: readonly string[]): void {
  if (!Number.isInteger(budget) || budget < 0 || budget > MAX_BUDGET)
    throw new FlingboxError(
      `budget must be a whole number of ticks from 0 to ${MAX_BUDGET}, not ${String(budget)}`,
    );
  if (!Array.isArray(actions) || actions.some((action) => typeof action !== 'string'))
    throw new FlingboxError('actions must be a list of names');
}

/** Plays the route again from the start, which also checks it. It yields the ticks that it has played. */
function* record(
  scene: SceneJson,
  rules: readonly Rule[],
  search: Search,
  target: Target,
): Generator<number, Recording> {
  const recorder = new Recorder(scene, { rules });
  for (const input of search.route ?? []) {
    recorder.step(input);
    yield recorder.simulation.tick;
  }
  const { world } = recorder.simulation;
  if (!target.isMet(world, search.policy.agent(world)))
    throw new FlingboxError(
      'the route that was found does not play the same twice: a rule keeps something outside its state',
    );
  return recorder.recording();
}

/**
 * The search in slices of at most `slice` ticks.
 * To cancel it, ask for no more. The first one refuses bad input.
 */
export function* searchRoute(
  source: SceneJson,
  options: RouteOptions = {},
  slice = SLICE,
): Generator<RouteProgress, RouteResult> {
  checkOptions('findRoute', options, ['to', 'rules', 'actions', 'moves', 'grab', 'budget', 'explore']);
  const { to, rules = [], actions = [], grab = true, budget = DEFAULT_BUDGET, explore = false } = options;
  checkValues(budget, actions);
  const moves = parseMoves(options.moves ?? []);
  const target = new Target(to);
  // As a recording holds it, to the last bit.
  const { scene } = emptyTape(source, rules);
  const simulation = new Simulation(scene, { rules });
  const hasRules = rules.length > 0;
  target.bodiesIn(simulation.world);
  if (!target.hasAppeared && !hasRules && !(explore && to === undefined)) throw target.absence;

  // A slingshot reaches everywhere, so there is nothing to learn after its first win.
  const settings = {
    budget,
    explore: explore && !!playerIn(simulation.world),
    hasRules,
    actions,
    moves,
    grab,
  };
  const search = new Search(simulation, target, settings);
  let recording: Recording | undefined;
  const soFar = (): Omit<RouteProgress, 'budget'> => {
    const { reached, cellSize, missed, nearest } = search.coverage;
    return { recording, reached, cellSize, missed, nearest, ticks: search.ticks };
  };
  const work = search.run();
  let ended: StopReason | undefined;
  while (!ended) {
    yield { ...soFar(), budget };
    for (let left = slice; left && !ended; left--) {
      const step = work.next();
      if (step.done) ended = step.value;
    }
    if (!search.route || recording) continue;
    const replaying = record(scene, rules, search, target);
    let played = replaying.next();
    for (; !played.done; played = replaying.next())
      if (played.value % slice === 0) yield { ...soFar(), budget };
    recording = played.value;
  }
  if (typeof to === 'string' && !target.hasAppeared) throw target.absence;
  const result = { ...soFar(), ended };
  return { ...result, summary: summaryOf(result, to, target.hasAppeared || hasRules) };
}

/** Runs a search to its end. */
export function finish(
  slices: ReturnType<typeof searchRoute>,
  onProgress?: (progress: RouteProgress) => void,
): RouteResult {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    onProgress?.(slice.value);
  }
}

/** Plays a scene with the moves that a player has, until it finds a way to the target. The same call gives the same result. */
export function findRoute(scene: SceneJson, options: RouteOptions = {}): RouteResult {
  return finish(searchRoute(scene, options));
}
