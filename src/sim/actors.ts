import type { Origin } from '../scene/origin.js';
import type { Actor } from './actor.js';

/** A kinematic prop counts as a kind of its own. */
type Group = Origin['kind'] | 'kinematic';

function groupOf(origin: Origin): Group {
  return origin.kind === 'prop' && origin.type === 'kinematic' ? origin.type : origin.kind;
}

/** Where an actor is in a list that is in the order of creation, or where it belongs. */
export function indexIn(list: readonly Actor[], { order }: Actor): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].order < order) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** All that moves, in the order of creation. The lists change in place, so copy one to remove actors while going through it. */
export class Actors {
  readonly byId = new Map<number, Actor>();
  readonly all: Actor[] = [];
  readonly #origins: Origin[] = [];
  readonly #groups = new Map<Group, Actor[]>();
  #cast?: readonly Origin[];

  /** The origin of each, as a list that is never changed. It stays the same one until an actor comes, goes or changes. */
  get cast(): readonly Origin[] {
    return (this.#cast ??= this.#origins.slice());
  }

  ofKind(group: Group): Actor[] {
    let actors = this.#groups.get(group);
    if (!actors) this.#groups.set(group, (actors = []));
    return actors;
  }

  add(actor: Actor): void {
    const group = this.ofKind(groupOf(actor.origin));
    const at = indexIn(this.all, actor);
    this.byId.set(actor.origin.id, actor);
    this.all.splice(at, 0, actor);
    this.#origins.splice(at, 0, actor.origin);
    group.splice(indexIn(group, actor), 0, actor);
    this.#cast = undefined;
  }

  delete(actor: Actor): void {
    const group = this.ofKind(groupOf(actor.origin));
    const at = indexIn(this.all, actor);
    this.byId.delete(actor.origin.id);
    this.all.splice(at, 1);
    this.#origins.splice(at, 1);
    group.splice(indexIn(group, actor), 1);
    this.#cast = undefined;
  }
}
