import type { Body } from '../physics/body.js';
import type { BodySpec, PhysicsWorld } from '../physics/physics-world.js';
import type { SceneProp } from '../scene/body.js';
import type { Settings } from '../scene/settings.js';
import { floorFrictionOf } from '../scene/view.js';
import { type Actor, type Cast, castOf, type Origin } from './actor.js';

export function specOfProp(prop: SceneProp, settings: Settings): BodySpec {
  return { ...prop, damping: prop.damping + floorFrictionOf(settings) };
}

/** Every body by its id, in the order of creation. */
export class Bodies {
  readonly actors = new Map<number, Actor>();
  readonly fixed = new Map<number, Body>();
  readonly #byKind = new Map<Origin['kind'], Set<Actor>>();
  /** Dropped when an actor comes or goes. */
  #cast?: Cast;

  constructor(private readonly physics: PhysicsWorld) {}

  get cast(): Cast {
    return (this.#cast ??= castOf(Array.from(this.actors.values(), ({ origin }) => origin)));
  }

  bodyOf(id: number): Body | undefined {
    return this.actors.get(id)?.body ?? this.fixed.get(id);
  }

  ofKind(kind: Origin['kind']): Set<Actor> {
    let actors = this.#byKind.get(kind);
    if (!actors) this.#byKind.set(kind, (actors = new Set()));
    return actors;
  }

  addFixed(spec: BodySpec): void {
    this.fixed.set(spec.id, this.physics.add(spec));
  }

  addActor(origin: Origin, spec: BodySpec, hp: number, heading: number): Actor {
    const actor = { origin, body: this.physics.add(spec), hp, heading, held: false, flying: false };
    this.actors.set(origin.id, actor);
    this.ofKind(origin.kind).add(actor);
    this.#cast = undefined;
    return actor;
  }

  remove(actor: Actor): void {
    this.physics.remove(actor.body);
    this.actors.delete(actor.origin.id);
    this.ofKind(actor.origin.kind).delete(actor);
    this.#cast = undefined;
  }
}
