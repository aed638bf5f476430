// What an exported test asserts: the facts of a run's end that do not hang on the last bits of the solver's sums.
import { distance, type Point } from '../math/point.js';
import type { Entity } from '../rules/entity.js';
import type { Rule } from '../rules/public/rule.js';
import { Simulation } from '../rules/simulation.js';
import { propSchema, type SceneBody } from '../scene/body.js';
import { MAX_BODIES, nextIdIn, type Scene } from '../scene/scene.js';
import { unitOf } from '../scene/settings.js';
import type { Outcome } from '../rules/events.js';
import { fitTo } from './other-scene.js';
import type { Tape } from './tape.js';

/** Where something ended, to `within` pixels. With no `word` to find it by, it is the nearest prop of its `shape`. */
export type PlaceCheck = Point & {
  within: number;
  word?: string;
  isOnly: boolean;
  shape?: string;
  hp?: number;
  /** For a check on the way, in place of one at the end that does not hold. */
  tick?: number;
};

export type Checks = {
  /** These two are left out if they do not hold. */
  outcome?: { is: Outcome | undefined };
  score?: number;
  places: PlaceCheck[];
  /** How many `find` gives for a word. */
  counts: { word: string; count: number }[];
  /** How many checks did not hold. */
  leftOut: number;
  hash: string;
};

/** By their recorded ids. */
type Entities = Map<number, Entity>;
/** `samples` are from some ticks on the way. */
type Ending = { simulation: Simulation; entities: Entities; samples: Map<number, Entities> };

const MOST_SAMPLES = 40;
/** Entities in all the samples of one replay. */
const MOST_SAMPLED = 100_000;
const MOST_NAMED = 12;
const MOST_UNNAMED = 4;
/** Pixels, or hit points. */
const LEAST_MARGIN = 1;
/** Pixels at the standard scale. A wider check would say nothing. */
const WIDEST_MARGIN = 24;
/** Another change may move a thing further than the trials did. */
const SAFETY = 4;
/** Pixels at the standard scale: about what another order of sums does to a body in a pile. */
const NUDGE = 0.01;
/** Pixels at the standard scale. Past this, a nudge has been magnified. */
const UPSET = 0.2;

/** With one more body in a top corner, which stops nothing, so that it is far off wherever the action is. */
function withStranger(scene: Scene, type: 'static' | 'dynamic'): Scene {
  if (scene.bodies.length >= MAX_BODIES) return scene;
  const { x, y, width } = scene.bounds;
  const radius = unitOf(scene);
  const stranger = propSchema.parse({
    id: nextIdIn(scene),
    kind: 'prop',
    type,
    shape: { type: 'circle', radius },
    x: type === 'static' ? x + 2 * radius : x + width - 2 * radius,
    y: y + 2 * radius,
    sensor: true,
    gravityScale: 0,
  });
  return { ...scene, bodies: [stranger, ...scene.bodies] };
}

/** One more body changes the order of the sums only now and then. This brings out what that would do. */
function nudged(scene: Scene): Scene {
  const nudge = (body: SceneBody, at: number): SceneBody =>
    body.kind === 'prop' && body.type === 'dynamic'
      ? { ...body, x: body.x + (at % 2 ? NUDGE : -NUDGE) * unitOf(scene) }
      : body;
  return { ...scene, bodies: scene.bodies.map(nudge) };
}

function* play(
  tape: Tape,
  scene: Scene,
  rules: readonly Rule[],
  done: () => number,
): Generator<number, Ending> {
  const fitted = fitTo(tape.scene, scene);
  const simulation = new Simulation(fitted.scene, { rules });
  simulation.setAliases(fitted.aliasOf);
  const entitiesNow = (): Entities =>
    new Map(simulation.entities().map((one) => [fitted.aliasOf(one.id), one]));
  const samples = new Map([[0, entitiesNow()]]);
  const every = Math.ceil(
    tape.inputs.length / Math.min(MOST_SAMPLES, MOST_SAMPLED / tape.scene.bodies.length),
  );
  for (const input of tape.inputs) {
    simulation.step(fitted.inputOf(input));
    if (simulation.tick % every === 0) samples.set(simulation.tick, entitiesNow());
    yield done();
  }
  return { simulation, entities: entitiesNow(), samples };
}

function wordFor({ kind, name, tags, acts }: Entity): string | undefined {
  return kind === 'player' ? kind : (name ?? tags?.[0] ?? acts);
}

/** The player, the things with a word to their name, and a few others. Those that moved furthest come first. */
function worthChecking(end: Ending): Entity[] {
  const starts = end.samples.get(0) ?? end.entities;
  const travel = (one: Entity): number => distance(starts.get(one.id) ?? one, one);
  const all = [...end.entities.values()].sort((a, b) => travel(b) - travel(a));
  const others = all.filter(({ kind }) => kind === 'prop' || kind === 'enemy');
  const isNews = (one: Entity): boolean => travel(one) > LEAST_MARGIN || !starts.has(one.id);
  return [
    ...all.filter(({ kind }) => kind === 'player'),
    ...others.filter((one) => one.name ?? (wordFor(one) && isNews(one))).slice(0, MOST_NAMED),
    ...others.filter((one) => one.kind === 'prop' && !wordFor(one) && isNews(one)).slice(0, MOST_UNNAMED),
  ];
}

/** How far each thing may end from where it did. What a trial has upset at all may go as far as the worst. */
function driftsOf(end: Ending, trials: Ending[], unit: number): Map<number, number> {
  const drifts = [...end.entities.values()].map((entity): [Entity, number] => {
    const twins = trials.map(({ entities }) => entities.get(entity.id));
    return [entity, Math.max(...twins.map((twin) => (twin ? distance(twin, entity) : Infinity)))];
  });
  const worst = drifts.reduce(
    (most, [{ kind }, drift]) => (kind === 'prop' ? Math.max(most, drift) : most),
    0,
  );
  return new Map(
    drifts.map(([{ id }, drift]) => [id, drift > UPSET * unit ? Math.max(drift, worst) : drift]),
  );
}

function placeCheck(
  entity: Entity,
  drift: number,
  [end, ...trials]: Ending[],
  unit: number,
): PlaceCheck | undefined {
  const twins = trials.map(({ entities }) => entities.get(entity.id));
  const within = Math.max(Math.ceil(SAFETY * drift), LEAST_MARGIN);
  if (within > Math.max(WIDEST_MARGIN * unit, LEAST_MARGIN)) return undefined;
  const { x, y, hp, shape } = entity;
  const word = wordFor(entity);
  const isOnly = word !== undefined && end.simulation.find(word).length === 1;
  const keepsHp = twins.every((twin) => Math.abs((twin?.hp ?? 0) - (hp ?? 0)) < LEAST_MARGIN / SAFETY);
  return { x, y, within, word, isOnly, shape: shape?.type, hp: keepsHp ? hp : undefined };
}

/** The last place to which a thing had come before any trial upset it. */
function earlierCheck({ id }: Entity, [end, ...trials]: Ending[], unit: number): PlaceCheck | undefined {
  const start = end.samples.get(0)?.get(id);
  let check: PlaceCheck | undefined;
  for (const [tick, entities] of end.samples) {
    const entity = entities.get(id);
    if (!entity) continue;
    const twins = trials.map(({ samples }) => samples.get(tick)?.get(id));
    if (twins.some((twin) => !twin || distance(twin, entity) > UPSET * unit)) break;
    if (start && distance(start, entity) <= LEAST_MARGIN) continue;
    const { x, y, shape } = entity;
    check = { x, y, tick, within: LEAST_MARGIN, word: wordFor(entity), isOnly: false, shape: shape?.type };
  }
  return check;
}

/** Enemies, and the names of the things that have gone. */
function wordsToCount({ bodies, spawners }: Scene, { simulation }: Ending): string[] {
  const names = new Set(bodies.map(({ name }) => name));
  const gone = [...names].filter((name) => name && !simulation.find(name).length);
  const hasEnemies = spawners.length > 0 || bodies.some(({ kind }) => kind === 'enemy');
  return [...(hasEnemies ? ['enemy'] : []), ...gone.slice(0, MOST_NAMED)];
}

/** Plays the tape as it is, and twice slightly disturbed. After each tick it yields the share that is done. */
export function* findChecks(tape: Tape, rules: readonly Rule[] = []): Generator<number, Checks> {
  const { scene } = tape;
  const scenes = [scene, withStranger(scene, 'static'), withStranger(nudged(scene), 'dynamic')];
  let ticks = 0;
  const done = (): number => ++ticks / (scenes.length * tape.inputs.length);
  const endings: Ending[] = [];
  for (const one of scenes) endings.push(yield* play(tape, one, rules, done));
  const [end, ...trials] = endings;
  const { simulation } = end;
  const holds = (read: (one: Simulation) => unknown): boolean =>
    trials.every((trial) => read(trial.simulation) === read(simulation));

  const outcome = holds((one) => one.outcome) ? { is: simulation.outcome } : undefined;
  const score = holds((one) => one.score) ? simulation.score : undefined;
  const drifts = driftsOf(end, trials, unitOf(scene));
  const places = worthChecking(end).map(
    (entity) =>
      placeCheck(entity, drifts.get(entity.id) ?? 0, endings, unitOf(scene)) ??
      earlierCheck(entity, endings, unitOf(scene)),
  );
  const counts = wordsToCount(scene, end).map((word) =>
    holds((one) => one.find(word).length) ? { word, count: simulation.find(word).length } : undefined,
  );
  return {
    outcome,
    score,
    places: places.filter((check) => !!check),
    counts: counts.filter((check) => !!check),
    leftOut: [outcome, score, ...places, ...counts].filter((check) => check === undefined).length,
    hash: simulation.hash(),
  };
}
