import type { BodySpec } from '../physics/body-spec.js';
import { specOfProp } from '../physics/scene-bodies.js';
import type { Body, BodyFacts } from '../physics/body.js';
import type { PhysicsWorld } from '../physics/physics-world.js';
import { saveAll, type SavedPart } from '../saved-part.js';
import { FIRST_OBJECT_ID } from '../scene/map-objects.js';
import type { Scene } from '../scene/scene.js';
import type { Actor, Origin } from './actor.js';
import { Actors } from './actors.js';
import { FixedBodies } from './fixed-bodies.js';
import { MapObjects } from './map-objects.js';
import { ignores, isLabelled } from '../scene/words.js';

/** Every body, moving or fixed, by its id. */
export class Bodies implements BodyFacts {
  readonly physics: PhysicsWorld;
  readonly moving = new Actors();
  readonly fixed: FixedBodies;
  readonly objects: MapObjects;
  /** Whether any body has ever had these. Until one does, the physics' many questions need no look-up. */
  readonly #seen = { labels: false, ignores: false };

  /** The physics asks about bodies, and bodies are made in the physics, so the two are made together. */
  constructor(createPhysics: (facts: BodyFacts) => PhysicsWorld, sceneNow: () => Scene) {
    this.physics = createPhysics(this);
    this.fixed = new FixedBodies(this.physics, (prop) => {
      this.#notice(prop);
      return specOfProp(prop, sceneNow());
    });
    this.objects = new MapObjects(() => sceneNow().map);
  }

  get actors(): ReadonlyMap<number, Actor> {
    return this.moving.byId;
  }

  originOf(id: number): Origin | undefined {
    if (id >= FIRST_OBJECT_ID) return this.objects.originOf(id);
    return (this.moving.byId.get(id) ?? this.fixed.byId.get(id))?.origin;
  }

  bodyWithId(id: number): Body | undefined {
    if (id >= FIRST_OBJECT_ID) return this.objects.bodyWithId(id);
    return (this.moving.byId.get(id) ?? this.fixed.byId.get(id))?.body;
  }

  /** By name, tag, act or kind, in any letter case, from the lowest id up. It leaves out the map's objects. */
  find(word: string): number[] {
    return [...this.moving.words.idsOf(word), ...this.fixed.words.idsOf(word)].sort((a, b) => a - b);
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

  addActor(origin: Origin, spec: BodySpec, hp: number, heading: number): Actor {
    this.#notice(origin);
    const actor = { origin, body: this.physics.add(spec), hp, heading, held: false, flying: false };
    this.moving.add(actor);
    return actor;
  }

  setOrigin(actor: Actor, origin: Origin): void {
    this.#notice(origin);
    this.moving.setOrigin(actor, origin);
  }

  save(): SavedPart {
    return saveAll([this.moving.save(), this.fixed.save()]);
  }

  #notice(origin: Origin): void {
    this.#seen.labels ||= isLabelled(origin);
    this.#seen.ignores ||= 'ignores' in origin;
  }
}
