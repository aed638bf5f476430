import type { Rect } from '../math/rect.js';
import type { DebugView } from '../physics/debug-view.js';
import { parseScene } from '../scene/parse.js';
import type { SceneSource } from '../scene/scene.js';
import { viewOf } from '../scene/view.js';
import { buildWorld } from '../sim/build.js';
import { applyChanges } from '../sim/changes.js';
import type { SimEvent } from '../sim/events.js';
import { hashWorld } from '../sim/hash.js';
import { type Input, parseInput } from '../sim/input.js';
import { runTick } from '../sim/run-tick.js';
import { type Snapshot, takeSnapshot, valuesOf } from '../sim/snapshot.js';
import type { SimWorld } from '../sim/world.js';
import { BUILT_IN } from './built-in.js';
import { type Entity, entityOf } from './entity.js';

/** The live world of a scene. One scene and one list of inputs always give one result. */
export class Simulation {
  #world: SimWorld;
  #lastSnapshot?: Snapshot;

  /** The scene is checked and copied, so later changes to it have no effect. */
  constructor(scene: SceneSource) {
    this.#world = buildWorld(parseScene(scene), BUILT_IN);
  }

  /** Ticks done. There are 60 to a second. */
  get tick(): number {
    return this.#world.state.tick;
  }

  /** Runs one tick. Bad input is refused and changes nothing. */
  step(input: Input = {}): SimEvent[] {
    return this.stepFrom(undefined, input);
  }

  /** @internal With a snapshot, and an input that rebuilds, the tick follows that snapshot. */
  stepFrom(from: Snapshot | undefined, input: Input): SimEvent[] {
    const checked = parseInput(input, (from ?? this.#world).scene);
    const world = (this.#world = applyChanges(this.#world, checked, BUILT_IN, from));
    runTick(world, BUILT_IN.rules[viewOf(world.scene)], checked);
    return world.events;
  }

  /** Plain copies, in creation order. Bodies that never move are not entities. */
  entities(): Entity[] {
    return Array.from(this.#world.bodies.actors.values(), (actor) => entityOf(this.#world, actor));
  }

  /** Equal for two simulations only if their whole state is equal, to the last bit. */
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
    return this.#world.physics.debugView(view);
  }

  /** @internal In joules: kinetic, and with the potential above the map's bottom added. */
  energyOf(id: number): number[] {
    const { bodies, scene } = this.#world;
    return bodies.actors.get(id)?.body.energy(scene.gravity, scene.bounds.y + scene.bounds.height) ?? [0, 0];
  }
}
