import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import { checkOptions } from '../options.js';
import type { DebugView } from '../physics/debug-view.js';
import type { SavedPart } from '../saved-part.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import { type View, viewOf } from '../scene/view.js';
import { buildWorld } from '../sim/build.js';
import { applyChanges } from '../sim/changes.js';
import type { Outcome, SimEvent } from '../sim/events.js';
import { hashWorld } from '../sim/hash.js';
import { type Input, parseInput } from '../sim/input.js';
import { runTick } from '../sim/run-tick.js';
import { type Snapshot, takeSnapshot, valuesOf } from '../sim/snapshot.js';
import type { CoreRule, SimWorld } from '../sim/world.js';
import type { Tile } from '../terrain/tile-at.js';
import { BUILT_IN } from './built-in.js';
import { outcomeIn, reportEnding } from './ending.js';
import { type Entity, entityOf, entityWithId } from './entity.js';
import { hop } from './player/hop.js';
import { adaptOwnRule } from './public/adapt.js';
import { checkText } from './public/arguments.js';
import { checkRules } from './public/check-rules.js';
import { checkedTileAt } from './public/rule-world.js';
import type { Rule } from './public/rule.js';

/** A simulation as it was after `tick` ticks. `bytes` is roughly the memory that keeping it takes. */
export type Saved = { readonly tick: number; readonly bytes: number };

export type SimulationOptions = {
  /** A game's own rules. They run after the built-in ones, in this order. */
  rules?: readonly Rule[];
};

/** For each body of a planck world, with its fixtures and contacts. */
const WORLD_BYTES = 8000;

/** The live world of a scene. One scene and one list of inputs always give one result. */
export class Simulation {
  #world: SimWorld;
  readonly #rules: Record<View, CoreRule[]>;
  readonly #ownNames: string[];
  #failure?: FlingboxError;
  #lastSnapshot?: Snapshot;
  #lastSaved?: SimWorld;
  readonly #saves = new WeakMap<Saved, { world: SimWorld; part: SavedPart }>();

  /** The scene is checked and copied, so later changes to it have no effect. */
  constructor(scene: SceneJson, options: SimulationOptions = {}) {
    checkOptions('Simulation', options, ['rules']);
    const { rules = [] } = options;
    checkRules(rules);
    this.#world = buildWorld(parseScene(scene), BUILT_IN);
    const own = rules.map(adaptOwnRule);
    this.#ownNames = own.map(({ name }) => name);
    this.#rules = { above: [...BUILT_IN.rules.above, ...own], side: [...BUILT_IN.rules.side, ...own] };
    for (const rule of own) rule.start(this.#world);
  }

  get score(): number {
    return this.#world.state.score ?? 0;
  }

  /** Undefined while the game goes on. */
  get outcome(): Outcome | undefined {
    return outcomeIn(this.#world);
  }

  /** Ticks done. There are 60 to a second. */
  get tick(): number {
    return this.#world.state.tick;
  }

  /** Runs one tick. Bad input is refused and changes nothing. After a rule has failed, only a restore goes on. */
  step(input: Input = {}): SimEvent[] {
    if (this.#failure) throw this.#failure;
    const { checked } = parseInput(input, this.#world.scene);
    const outcome = outcomeIn(this.#world);
    const world = (this.#world = applyChanges(this.#world, checked, BUILT_IN));
    try {
      runTick(world, this.#rules[viewOf(world.scene)], checked);
    } catch (error) {
      if (error instanceof FlingboxError) this.#failure = error;
      throw error;
    }
    reportEnding(world, outcome);
    return world.events;
  }

  /** By name, tag, act or kind, in any letter case. It finds fixed bodies and the map's objects too. */
  find(word: string): Entity[] {
    const ids = this.#world.bodies.findAll(checkText(word, 'find: the word'));
    return ids.flatMap((id) => entityWithId(this.#world, id) ?? []);
  }

  /** The topmost tile of the map at a point, or the one in the layer of that name. */
  tileAt(point: Point, layer?: string): Tile | undefined {
    return checkedTileAt(this.#world, point, layer);
  }

  /** A copy of the state of one of the rules that it was given. */
  stateOf<State>(rule: Rule<State>): State {
    const index = this.#ownNames.indexOf(rule.name);
    if (index < 0) throw new FlingboxError(`this simulation has no rule called "${rule.name}"`);
    return structuredClone(this.#world.ownStates[index]) as State;
  }

  /** @internal Whether a rule has left a tick half done. */
  get hasFailed(): boolean {
    return !!this.#failure;
  }

  /** @internal Call it before the first tick. */
  setAliases(aliasOf: (id: number) => number): void {
    this.#world.aliasOf = aliasOf;
  }

  /** The whole state between two ticks. It lives in memory, and belongs to this simulation. */
  save(): Saved {
    if (this.#failure) throw this.#failure;
    const world = this.#world;
    const part = world.save();
    // A save keeps its world alive, and a change of scale or view replaces the world.
    const pinned =
      world === (this.#lastSaved ??= world) ? 0 : WORLD_BYTES * world.physics.world.getBodyCount();
    this.#lastSaved = world;
    const saved = Object.freeze({ tick: this.tick, bytes: part.bytes + pinned });
    this.#saves.set(saved, { world, part });
    return saved;
  }

  /** Goes back, or forward, to a save. From there the same inputs give the same run, to the last bit. */
  restore(saved: Saved): void {
    const kept = this.#saves.get(saved);
    if (!kept) throw new FlingboxError('restore takes what the save() of this same simulation returned');
    kept.part.restore();
    this.#world = kept.world;
    this.#failure = undefined;
  }

  /** @internal For reading only. */
  get world(): SimWorld {
    return this.#world;
  }

  /** @internal The scene with the settings and materials that it has now. */
  get scene(): Scene {
    return this.#world.scene;
  }

  /** Plain copies, in creation order. Bodies that never move are not entities. */
  entities(): Entity[] {
    return Array.from(this.#world.bodies.actors.values(), (actor) => entityOf(this.#world, actor));
  }

  /** Covers every bit of what moves and of the rules' state, but not the scene's settings or fixed bodies. */
  hash(): string {
    return hashWorld(this.#world, valuesOf(this.#world), BUILT_IN);
  }

  /** @internal The present snapshot and hash, from one pass over the actors. */
  capture(): [Snapshot, string] {
    const values = valuesOf(this.#world);
    this.#lastSnapshot = takeSnapshot(this.#world, values, this.#lastSnapshot);
    return [this.#lastSnapshot, hashWorld(this.#world, values, BUILT_IN)];
  }

  /** @internal */
  debugView(view: Rect): DebugView {
    return this.#world.physics.queries.debugView(view, !!this.#world.stateOf(hop)?.airborne);
  }

  /** @internal In joules: kinetic, and with the potential above the map's bottom added. */
  energyOf(id: number): number[] {
    const { bodies, scene } = this.#world;
    return bodies.actors.get(id)?.body.energy(scene.gravity, scene.bounds.y + scene.bounds.height) ?? [0, 0];
  }
}
