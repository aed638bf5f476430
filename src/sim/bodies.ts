import type { Body } from '../physics/body.js';
import type { BodySpec } from '../physics/body-spec.js';
import type { PhysicsWorld } from '../physics/physics-world.js';
import type { SavedPart } from '../saved-part.js';
import type { SceneProp } from '../scene/body.js';
import type { Settings } from '../scene/settings.js';
import { floorFrictionOf } from '../scene/view.js';
import { type Actor, type Cast, castOf, Flag, type Origin } from './actor.js';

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
    this.#enlist(actor);
    this.#cast = undefined;
    return actor;
  }

  setOrigin(actor: Actor, origin: Origin): void {
    if (actor.origin !== origin) this.#cast = undefined;
    actor.origin = origin;
  }

  save(): SavedPart {
    const { cast } = this;
    const actors = [...this.actors.values()];
    const numbers = new Float64Array(2 * actors.length);
    const flags = new Uint8Array(actors.length);
    actors.forEach(({ hp, heading, held, flying }, at) => {
      numbers[2 * at] = hp;
      numbers[2 * at + 1] = heading;
      flags[at] = (held ? Flag.held : 0) | (flying ? Flag.flying : 0);
    });
    const restore = (): void => {
      if (this.#cast !== cast) this.#recast(actors, cast);
      actors.forEach((actor, at) => {
        actor.hp = numbers[2 * at];
        actor.heading = numbers[2 * at + 1];
        actor.held = (flags[at] & Flag.held) !== 0;
        actor.flying = (flags[at] & Flag.flying) !== 0;
      });
    };
    return { bytes: 8 * actors.length + numbers.byteLength + flags.byteLength, restore };
  }

  remove(actor: Actor): void {
    this.physics.remove(actor.body);
    this.actors.delete(actor.origin.id);
    this.ofKind(actor.origin.kind).delete(actor);
    this.#cast = undefined;
  }

  #recast(actors: Actor[], cast: Cast): void {
    this.actors.clear();
    this.#byKind.clear();
    actors.forEach((actor, at) => {
      actor.origin = cast.origins[at];
      this.#enlist(actor);
    });
    this.#cast = cast;
  }

  #enlist(actor: Actor): void {
    this.actors.set(actor.origin.id, actor);
    this.ofKind(actor.origin.kind).add(actor);
  }
}
