import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import type { Rect } from '../math/rect.js';
import { checkOptions } from '../options.js';
import type { DebugView } from '../physics/debug-view.js';
import { parseScene } from '../scene/parse.js';
import type { Scene, SceneJson } from '../scene/scene.js';
import { hashOf } from '../state/store.js';
import type { Tile } from '../terrain/tile-at.js';
import { buildWorld, restoreInto } from './build.js';
import { applyChanges } from './changes.js';
import { outcomeIn, reportEnding } from './ending.js';
import { entitiesWithIds, type Entity, entityOf } from './entity.js';
import type { Outcome, SimEvent } from './events.js';
import { type Input, parseInput } from './input.js';
import { adaptOwnRule } from './public/adapt.js';
import { checkId, checkText } from './public/arguments.js';
import { checkRules } from './public/check-rules.js';
import { readJoint } from './public/joint-members.js';
import { checkedTileAt } from './public/query-members.js';
import type { Joint, Rule } from './public/rule.js';
import { worldOfBytes } from './saves/read.js';
import { GameIdentity } from './saves/game.js';
import { Save, type Saved } from './saves/saved.js';
import type { Snapshot } from './snapshot.js';
import { Snapshots } from './take-snapshot.js';
import { builtInRulesOf, runTick } from './tick.js';
import { stampsOf } from './version.js';
import type { CoreRule, GameWorld } from './world.js';

export type SimulationOptions = {
  /** A game's own rules. They run after the built-in ones, in this order. */
  rules?: readonly Rule[];
};

/** Of memory, for a row with its share of the table's nodes. */
const ROW_BYTES = 300;

/** The live world of a scene. One scene and one list of inputs always give one result. */
export class Simulation {
  #world: GameWorld;
  readonly #rules: CoreRule[];
  readonly #builtIn: CoreRule[];
  readonly #game: GameIdentity;
  #failure?: FlingboxError;
  #snapshots?: Snapshots;

  /** The scene is checked and copied, so later changes to it have no effect. */
  constructor(scene: SceneJson, options: SimulationOptions = {}) {
    checkOptions('Simulation', options, ['rules']);
    const { rules = [] } = options;
    checkRules(rules);
    const base = parseScene(scene);
    const own = rules.map(adaptOwnRule);
    this.#builtIn = builtInRulesOf(base);
    this.#rules = [...this.#builtIn, ...own];
    this.#world = buildWorld(base, this.#builtIn);
    this.#game = new GameIdentity(base, stampsOf(rules), this.#world.store.names);
    for (const rule of own) rule.start(this.#world);
  }

  get score(): number {
    return this.#world.state.score;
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
    const { checked } = parseInput(input, this.#world);
    const outcome = outcomeIn(this.#world);
    const world = (this.#world = applyChanges(this.#world, checked));
    try {
      runTick(world, this.#rules, checked);
    } catch (error) {
      if (error instanceof FlingboxError) this.#failure = error;
      throw error;
    }
    reportEnding(world, outcome);
    return world.events;
  }

  /** By name, tag, act or kind, in any letter case. It finds fixed bodies and the map's objects too. */
  find(word: string): Entity[] {
    return entitiesWithIds(this.#world, this.#world.bodies.findAll(checkText(word, 'find: the word')));
  }

  /** One body, moving or fixed, such as that of an event's `id`. */
  get(id: number): Entity | undefined {
    return entitiesWithIds(this.#world, [checkId(id, 'get')]).at(0);
  }

  /** A joint's fields, with its ends and its position as they are now. */
  joint(idOrName: number | string): Joint | undefined {
    return readJoint(this.#world, idOrName);
  }

  /** The topmost tile of the map at a point, or the one in the layer of that name. */
  tileAt(point: Point, layer?: string): Tile | undefined {
    return checkedTileAt(this.#world, point, layer);
  }

  /** A copy of the state of one of the rules that it was given. */
  stateOf<State>(rule: Rule<State>): State {
    const index = this.#game.ownRules.findIndex(({ name }) => name === rule.name);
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

  /** The whole state between two ticks. It costs as much as has changed since the last save. */
  save(): Saved {
    if (this.#failure) throw this.#failure;
    const { store, bodies } = this.#world;
    const contents = { state: store.save(), game: this.#game, recall: bodies.parts.remember() };
    return new Save(this.tick, ROW_BYTES * (1 + store.countNewRows()), contents);
  }

  /**
   * Goes back, or forward, to one of its own saves, or to the bytes of any save of the same scene and rules. From there the
   * same inputs give the same run, to the last bit. Bytes that are refused change nothing.
   */
  restore(saved: Saved | Uint8Array): void {
    const kept = Save.contentsOf(saved);
    if (ArrayBuffer.isView(saved)) {
      const bytes = new Uint8Array(saved.buffer, saved.byteOffset, saved.byteLength);
      this.#world = worldOfBytes(bytes, this.#game, this.#builtIn, this.#world.ownStates);
    } else if (kept?.game === this.#game) {
      if (this.#failure) this.#world.discardOwnStates();
      this.#world = restoreInto(this.#world, kept.state);
      kept.recall(this.#world.bodies.parts);
    } else
      throw new FlingboxError(
        "restore takes what the save() of this same simulation returned, or the Uint8Array from any save's toBytes()",
      );
    this.#failure = undefined;
  }

  /** @internal For reading only. */
  get world(): GameWorld {
    return this.#world;
  }

  /** @internal The scene with the settings and materials that it has now. */
  get scene(): Scene {
    return this.#world.scene;
  }

  /** Plain copies, in creation order. Bodies that never move are not entities. */
  entities(): Entity[] {
    return this.#world.bodies.moving.all.map((actor) => entityOf(this.#world, actor));
  }

  /** 16 hex digits over all that can change a later tick. */
  hash(): string {
    return hashOf(this.#world.store.save(), this.#game.constants);
  }

  /** @internal What shows at present. */
  snapshot(): Snapshot {
    if (this.#snapshots?.world !== this.#world) this.#snapshots = new Snapshots(this.#world);
    return this.#snapshots.take();
  }

  /** @internal */
  debugView(view: Rect): DebugView {
    const { physics, characters } = this.#world;
    return physics.queries.debugView(
      view,
      characters.players.some(({ state }) => state.airborne),
    );
  }

  /** @internal In joules: kinetic, and with the potential above the map's bottom added. */
  energyOf(id: number): number[] {
    const { bodies, scene } = this.#world;
    return bodies.actors.get(id)?.body.energy(scene.gravity, scene.bounds.y + scene.bounds.height) ?? [0, 0];
  }
}
