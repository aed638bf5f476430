import { FlingboxError } from '../error.js';
import type { Rect } from '../math/rect.js';
import type { BodySpec } from '../physics/body-spec.js';
import type { Body, BodyFacts } from '../physics/body.js';
import { PhysicsWorld } from '../physics/physics-world.js';
import { specOfProp } from '../physics/scene-bodies.js';
import type { SceneProp } from '../scene/body.js';
import { FIRST_OBJECT_ID } from '../scene/map-objects.js';
import type { SceneJoint } from '../scene/joint.js';
import type { Origin } from '../scene/origin.js';
import { isFixed, isSensor } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import type { Settings } from '../scene/settings.js';
import { openEdgesOf, viewOf } from '../scene/view.js';
import { ignores, isLabelled, WordIndex } from '../scene/words.js';
import type { Store } from '../state/store.js';
import type { Change, Table } from '../state/table.js';
import { followTile, terrainOf } from '../terrain/terrain.js';
import type { Actor, Motion } from './actor.js';
import { Actors } from './actors.js';
import { MapObjects } from './map-objects.js';
import { SceneState } from './scene-state.js';

/** What the game tells the core about bodies, and wants to hear of them. */
export type BodyOwner = {
  specOf(origin: Origin, settings: Settings, flung: boolean): BodySpec;
  /** A fixed solid came, moved or went, also by a restore. */
  solidChanged(id: number, solid: SceneProp | undefined): void;
  /** Also by a restore. */
  tilesChanged(area: Rect): void;
};

/** For a world that replaces another, since the scale or the view has changed. */
export type Succession = { old: Bodies; settings: Settings };

const solidOf = (origin: Origin | undefined): SceneProp | undefined =>
  origin && isFixed(origin) && !isSensor(origin) ? origin : undefined;

const sensorOf = (origin: Origin | undefined): SceneProp | undefined =>
  origin && isFixed(origin) && isSensor(origin) ? origin : undefined;

/** Every body, moving or fixed, by its id. It keeps the physics in step with the tables that say what there is. */
export class Bodies implements BodyFacts {
  readonly parts: SceneState;
  readonly physics: PhysicsWorld;
  readonly moving = new Actors();
  readonly objects: MapObjects;
  /** The props that never move by themselves. */
  readonly fixed = new Map<number, SceneProp>();
  /** By id, for the actors that are `flung`. */
  readonly #flung: Table<true>;
  /** What the scene's joints hang on. A fixed sensor has a body in the physics only if it is among these, or the anchors. */
  readonly #jointed: Set<number | undefined>;
  /** A scene's bodies are made in the order of its list, and all others in that of their ids. */
  readonly #sceneOrder: Map<number, number>;
  readonly #builtFor: Settings;
  readonly #words = new WordIndex();
  /** Whether any body has ever had these. Until one does, the physics' many questions need no look-up. */
  readonly #seen = { labels: false, ignores: false };

  constructor(
    base: Scene,
    store: Store,
    private readonly owner: BodyOwner,
    succession?: Succession,
  ) {
    this.parts = new SceneState(
      base,
      store,
      {
        settings: (now, before) => this.#restoreSettings(now, before),
        origins: (changes) => this.#restoreOrigins(changes),
        objects: (changes) => {
          for (const { key } of changes) {
            const solid = this.objects.solidWithId(key);
            if (key >= FIRST_OBJECT_ID) this.physics.restoreBody(key, solid);
            owner.solidChanged(key, solid);
          }
        },
        anchors: (ids) => {
          for (const sensor of ids.flatMap((id) => sensorOf(this.parts.originOf(id)) ?? []))
            this.physics.restoreBody(
              sensor.id,
              this.#needsBody(sensor) ? specOfProp(sensor, this.parts.settings) : undefined,
            );
        },
        joints: (changes) => this.#restoreJoints(changes),
        tile: (place, isRestore) => {
          const area = followTile(terrain, this.parts.tiles, place);
          this.physics.changeTiles(area, isRestore);
          owner.tilesChanged(area);
        },
      },
      succession?.old.parts,
    );
    if (succession) this.parts.setSettings(succession.settings);
    this.#flung = store.table('flung', {
      restored: (changes) => {
        for (const { key, row = false } of changes) {
          const actor = this.actors.get(key);
          if (actor) this.#fling(actor, row);
        }
      },
    });
    this.#sceneOrder = new Map(base.bodies.map(({ id }, at) => [id, at - base.bodies.length]));
    this.#jointed = new Set(base.joints.flatMap(({ a, b }) => [a, b]));
    this.#builtFor = this.parts.settings;
    const { scene } = this.parts;
    const terrain = terrainOf(scene);
    this.physics = new PhysicsWorld(
      { ...scene, bodies: base.bodies, open: openEdgesOf(scene) },
      terrain,
      this,
      store,
    );
    this.objects = new MapObjects(base.map, () => this.parts.map);
  }

  get actors(): ReadonlyMap<number, Actor> {
    return this.moving.byId;
  }

  /** From the lowest id up. */
  get flung(): Actor[] {
    return this.#flung.size ? this.#flung.keys().flatMap((id) => this.actors.get(id) ?? []) : [];
  }

  /** The actors whose bodies are awake. */
  get awake(): Actor[] {
    return this.#actorsOf(this.physics.awake);
  }

  /** The actors whose bodies may have changed since the last call, also by a restore. */
  takeChanged(): readonly Actor[] {
    return this.#actorsOf(this.physics.takeChanged());
  }

  /** Whether this world can take these settings. Every body is built by the scale and the view. */
  fits(settings: Settings): boolean {
    const built = this.#builtFor;
    return settings.pixelsPerMeter === built.pixelsPerMeter && viewOf(settings) === viewOf(built);
  }

  originOf(id: number): Origin | undefined {
    return id >= FIRST_OBJECT_ID ? this.objects.originOf(id) : this.parts.originOf(id);
  }

  bodyWithId(id: number): Body | undefined {
    return this.physics.bodyWithId(id);
  }

  /** By name, tag, act or kind, in any letter case, from the lowest id up. It leaves out the map's objects. */
  find(word: string): readonly number[] {
    return this.#words.idsOf(word);
  }

  /** As `find`, with the map's objects last. */
  findAll(word: string): number[] {
    return [...this.find(word), ...this.objects.find(word)];
  }

  isWatched(id: number): boolean {
    const origin = (this.#seen.labels || id >= FIRST_OBJECT_ID) && this.originOf(id);
    return !!origin && isLabelled(origin);
  }

  passes(a: number, b: number): boolean {
    if (!this.#seen.ignores) return false;
    const [one, other] = [this.originOf(a), this.originOf(b)];
    return !!one && !!other && (ignores(one, other) || ignores(other, one));
  }

  surfaceSpeedOf(a: number, b: number): number | undefined {
    const { surfaces } = this.parts;
    return surfaces.size ? (surfaces.get(a) ?? 0) + (surfaces.get(b) ?? 0) : undefined;
  }

  /** What an actor's body is like now, or would be under other settings. */
  specOf({ origin, flung }: Actor, settings = this.parts.settings): BodySpec {
    return this.owner.specOf(origin, settings, flung);
  }

  addActor(origin: Origin, { x, y, angle, vx, vy, spin }: Motion): Actor {
    const spec = this.owner.specOf(origin, this.parts.settings, false);
    // Only a prop's body turns.
    const turn = origin.kind === 'prop' && { angle, spin };
    this.#set(origin.id, origin);
    const body = this.physics.add({ ...spec, x, y, vx, vy, ...turn });
    return this.#enlist(origin, body);
  }

  addFixed(prop: SceneProp): void {
    this.#set(prop.id, prop);
    if (this.#needsBody(prop)) this.physics.add(specOfProp(prop, this.parts.settings));
    this.physics.sensors.notice(prop.id);
  }

  /** Gives a body another shape, surface or name, or a fixed one another place. `before` are the settings that it was made under. */
  change(origin: Origin, before = this.parts.settings): void {
    const { id } = origin;
    const [old, actor, body] = [this.parts.originOf(id), this.actors.get(id), this.bodyWithId(id)];
    if (!old) return;
    if (isFixed(origin) && (!body || !this.#needsBody(origin))) {
      if (body) this.physics.remove(body);
      return this.addFixed(origin);
    }
    const flung = !!actor?.flung;
    const spec = this.owner.specOf(origin, this.parts.settings, flung);
    if (origin !== old) this.#set(id, origin);
    if (actor && origin !== old) this.#recast(actor, origin);
    if (!body) return;
    this.physics.change(body, this.owner.specOf(old, before, flung), spec);
    if (!actor && (origin.x !== old.x || origin.y !== old.y)) this.physics.place(body, spec);
    if (!actor && origin.angle !== old.angle) this.physics.turn(body, origin.angle);
  }

  setFlung(actor: Actor, flung: boolean): void {
    if (actor.flung === flung) return;
    if (flung) this.#flung.set(actor.body.id, true);
    else this.#flung.delete(actor.body.id);
    this.#fling(actor, flung);
  }

  /** Takes any body out of the physics, with its joints. */
  removeFromPhysics(id: number): void {
    const body = this.bodyWithId(id);
    if (body?.raw.getJointList())
      for (const joint of this.parts.joints)
        if (joint.a === id || joint.b === id) this.parts.setJoint(joint.id, undefined);
    if (body) this.physics.remove(body);
    this.parts.anchors.delete(id);
    this.parts.surfaces.delete(id);
  }

  /** A moving or fixed body, with its joints. */
  delete(id: number): void {
    const actor = this.actors.get(id);
    this.removeFromPhysics(id);
    if (actor) this.moving.delete(actor);
    this.#flung.delete(id);
    this.#set(id, undefined);
  }

  #needsBody(origin: Origin): boolean {
    return !sensorOf(origin) || this.#jointed.has(origin.id) || !!this.parts.anchors.get(origin.id);
  }

  #actorsOf(bodies: readonly Body[]): Actor[] {
    return bodies.map(({ id }) => this.actors.get(id) as Actor);
  }

  #fling(actor: Actor, flung: boolean): void {
    const { body } = actor;
    const before = this.specOf(actor);
    actor.flung = flung;
    const { damping = 0, filter } = this.specOf(actor);
    body.setFast(flung);
    if (damping !== before.damping) body.setDamping(damping);
    if (filter && filter !== before.filter) body.setFilter(filter);
  }

  #enlist(origin: Origin, body: Body): Actor {
    const order = this.#sceneOrder.get(origin.id) ?? origin.id;
    const actor = { origin, body, order, flung: !!this.#flung.get(origin.id) };
    this.moving.add(actor);
    return actor;
  }

  #recast(actor: Actor, origin: Origin): void {
    this.moving.delete(actor);
    actor.origin = origin;
    this.moving.add(actor);
  }

  #set(id: number, origin: Origin | undefined): void {
    const old = this.parts.originOf(id);
    if (origin !== old) this.parts.setOrigin(id, origin);
    this.#index(id, origin, old);
  }

  /** Keeps all that is looked up by word or by kind up to date. */
  #index(id: number, origin: Origin | undefined, old: Origin | undefined): void {
    this.#words.replace(old, origin);
    if (origin && isFixed(origin)) this.fixed.set(id, origin);
    else this.fixed.delete(id);
    if (sensorOf(origin) ?? sensorOf(old)) {
      const sensor = sensorOf(origin);
      this.physics.sensors.setFixed(id, sensor && specOfProp(sensor, this.parts.settings));
    }
    if (origin !== old && (solidOf(origin) ?? solidOf(old))) this.owner.solidChanged(id, solidOf(origin));
    if (!origin) return;
    this.#seen.labels ||= isLabelled(origin);
    this.#seen.ignores ||= 'ignores' in origin;
  }

  #restoreSettings(now: Settings, before: Settings): void {
    if (!this.fits(now))
      throw new FlingboxError('cannot restore a save into a world of another scale or view');
    if (now.gravity !== before.gravity) this.physics.setGravity(now.gravity);
    for (const actor of this.moving.all) this.physics.restoreBody(actor.origin.id, this.specOf(actor));
  }

  #restoreOrigins(changes: Change<Origin>[]): void {
    for (const { key: id, row: origin, old } of changes) {
      this.#index(id, origin, old);
      const actor = this.actors.get(id);
      const spec =
        origin && this.#needsBody(origin)
          ? this.owner.specOf(origin, this.parts.settings, !!this.#flung.get(id))
          : undefined;
      const body = this.physics.restoreBody(id, spec);
      if (!origin || isFixed(origin) || !body) {
        if (actor) this.moving.delete(actor);
      } else if (!actor) this.#enlist(origin, body);
      else {
        actor.body = body;
        this.#recast(actor, origin);
      }
    }
  }

  #restoreJoints(changes: Change<SceneJoint>[]): void {
    const { joints } = this.physics;
    for (const { key } of changes) joints.remove(key);
    joints.addAll(
      changes.flatMap(({ row }) => row ?? []),
      (id) => this.bodyWithId(id),
    );
  }
}
