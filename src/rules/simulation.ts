import { resolveHits } from '../actors/bullets.js';
import { steerEnemies } from '../actors/enemies.js';
import { spawnEnemies } from '../actors/spawners.js';
import type { SimEvent } from '../sim/events.js';
import { catchFalls } from '../actors/falls.js';
import { applyGrabs, endSlowFlights } from '../actors/flight.js';
import { controlPlayer, settlePlayer } from '../actors/player.js';
import type { Actor, Stage } from '../actors/stage.js';
import { TICK } from '../sim/tick.js';
import type { Rect } from '../math/rect.js';
import type { DebugView } from '../physics/debug-view.js';
import { parseScene } from '../scene/parse.js';
import type { SceneSource } from '../scene/scene.js';
import { isSideView } from '../scene/view.js';
import { terrainOf } from '../terrain/terrain.js';
import { buildStage } from '../sim/build-stage.js';
import { driveMotors } from '../actors/motors.js';
import { applyChanges } from '../sim/changes.js';
import { hashStage } from '../sim/hash.js';
import { type Input, parseInput } from '../sim/input.js';
import { angleOf, type Snapshot, takeSnapshot, valuesOf } from '../sim/snapshot.js';

/** A moving thing, in world pixels, radians and seconds. `x` and `y` are its centre. */
export type Entity = {
  id: number;
  kind: 'player' | 'enemy' | 'bullet' | 'prop';
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  hp?: number;
  jumpHeight?: number;
  facing?: 'left' | 'right';
};

/** The live world of a scene. One scene and one list of inputs always give one result. */
export class Simulation {
  #stage: Stage;
  #lastSnapshot?: Snapshot;

  /** The scene is checked and copied, so later changes to it have no effect. */
  constructor(scene: SceneSource) {
    const checked = parseScene(scene);
    this.#stage = buildStage(checked, terrainOf(checked));
  }

  /** Ticks done. There are 60 to a second. */
  get tick(): number {
    return this.#stage.tick;
  }

  /** Runs one tick. Bad input is refused and changes nothing. */
  step(input: Input = {}): SimEvent[] {
    return this.stepFrom(undefined, input);
  }

  /** @internal With a snapshot, and an input that rebuilds, the tick follows that snapshot. */
  stepFrom(from: Snapshot | undefined, input: Input): SimEvent[] {
    const checked = parseInput(input, (from ?? this.#stage).scene);
    const stage = (this.#stage = applyChanges(this.#stage, checked, from));

    applyGrabs(stage, checked.grabs ?? []);
    controlPlayer(stage, checked);
    driveMotors(stage, checked.move);
    steerEnemies(stage);
    const { hits, impacts } = stage.physics.step(TICK);
    resolveHits(stage, hits);
    for (const { at, ...impact } of impacts) stage.events.push({ type: 'impact', ...at, ...impact });
    settlePlayer(stage);
    endSlowFlights(stage);
    if (isSideView(stage.scene)) catchFalls(stage);
    spawnEnemies(stage);

    stage.tick++;
    return stage.events;
  }

  /** Plain copies, in creation order. Bodies that never move are not entities. */
  entities(): Entity[] {
    return Array.from(this.#stage.actors.values(), (actor) => this.#entityOf(actor));
  }

  /** Equal for two simulations only if their whole state is equal, to the last bit. */
  hash(): string {
    return hashStage(this.#stage, valuesOf(this.#stage));
  }

  /** @internal The present snapshot and hash, from one pass over the actors. */
  capture(): [Snapshot, string] {
    const values = valuesOf(this.#stage);
    this.#lastSnapshot = takeSnapshot(this.#stage, values, this.#lastSnapshot);
    return [this.#lastSnapshot, hashStage(this.#stage, values)];
  }

  /** @internal */
  debugView(view: Rect): DebugView {
    return this.#stage.physics.debugView(view);
  }

  /** @internal In joules: kinetic, and with the potential above the map's bottom added. */
  energyOf(id: number): number[] {
    const { actors, scene } = this.#stage;
    return actors.get(id)?.body.energy(scene.gravity, scene.bounds.y + scene.bounds.height) ?? [0, 0];
  }

  #entityOf(actor: Actor): Entity {
    const { origin, body, hp, heading } = actor;
    const { id, kind } = origin;
    // Adding 0 turns -0 into 0, which JSON and `toEqual` would otherwise tell apart.
    const entity: Entity = {
      id,
      kind,
      ...body.center,
      angle: angleOf(actor) + 0,
      vx: body.vx + 0,
      vy: body.vy + 0,
    };
    const facing = Math.abs(heading) > Math.PI / 2 ? 'left' : 'right';
    if (kind === 'player') return { ...entity, hp, jumpHeight: this.#stage.playerState.jumpHeight, facing };
    return kind === 'enemy' ? { ...entity, angle: 0, hp, facing } : entity;
  }
}
