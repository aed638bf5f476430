import type { SavedPart } from '../saved-part.js';
import { type Actor, type Cast, castOf, Flag, type Origin } from './actor.js';
import { WordIndex } from '../scene/words.js';

type Group = Origin['kind'] | 'kinematic';

function groupOf(origin: Origin): Group {
  return origin.kind === 'prop' && origin.type === 'kinematic' ? origin.type : origin.kind;
}

/** All that moves, in the order of creation. */
export class Actors {
  readonly byId = new Map<number, Actor>();
  readonly #groups = new Map<Group, Set<Actor>>();
  /** Dropped when an actor comes or goes. */
  #cast?: Cast;
  /** Made on first use. */
  #words?: WordIndex;

  get cast(): Cast {
    return (this.#cast ??= castOf(Array.from(this.byId.values(), ({ origin }) => origin)));
  }

  get words(): WordIndex {
    return (this.#words ??= new WordIndex(this.byId.values()));
  }

  /** A kinematic prop counts as a kind of its own. */
  ofKind(group: Group): Set<Actor> {
    let actors = this.#groups.get(group);
    if (!actors) this.#groups.set(group, (actors = new Set()));
    return actors;
  }

  add(actor: Actor): void {
    this.byId.set(actor.origin.id, actor);
    this.ofKind(groupOf(actor.origin)).add(actor);
    this.#words?.add(actor.origin);
    this.#cast = undefined;
  }

  delete(actor: Actor): void {
    this.byId.delete(actor.origin.id);
    this.ofKind(groupOf(actor.origin)).delete(actor);
    this.#words?.delete(actor.origin);
    this.#cast = undefined;
  }

  setOrigin(actor: Actor, origin: Origin): void {
    if (actor.origin === origin) return;
    this.#words?.delete(actor.origin);
    this.#words?.add(origin);
    this.#cast = undefined;
    actor.origin = origin;
  }

  save(): SavedPart {
    const { cast } = this;
    const actors = [...this.byId.values()];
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

  #recast(actors: Actor[], cast: Cast): void {
    this.byId.clear();
    this.#groups.clear();
    this.#words = undefined;
    actors.forEach((actor, at) => {
      actor.origin = cast.origins[at];
      this.add(actor);
    });
    this.#cast = cast;
  }
}
