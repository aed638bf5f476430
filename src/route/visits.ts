import { keysIn } from './hero.js';
import { playerIn } from '../rules/player/player.js';
import type { SimWorld } from '../sim/world.js';

/** What the player brings to a place. `health` is in whole quarters. */
export type Means = { keys: readonly string[]; health: number };

export function meansOf(world: SimWorld): Means {
  const health = Math.round((4 * (playerIn(world)?.hp ?? 0)) / world.scene.player.hp);
  return { keys: [...keysIn(world)], health };
}

function covers(one: Means, other: Means): boolean {
  return one.health >= other.health && other.keys.every((key) => one.keys.includes(key));
}

/** Where the search has been. Coming again with no more keys and no more health is nothing new. */
export class Visits {
  readonly #means = new Map<string, Means[]>();

  get size(): number {
    return this.#means.size;
  }

  has(place: string, means: Means): boolean {
    return !!this.#means.get(place)?.some((known) => covers(known, means));
  }

  /** For means that were once added. */
  isOutdone(place: string, means: Means): boolean {
    return !this.#means.get(place)?.includes(means);
  }

  /** Returns whether it is new. */
  add(place: string, means: Means): boolean {
    if (this.has(place, means)) return false;
    const others = this.#means.get(place)?.filter((known) => !covers(means, known)) ?? [];
    this.#means.set(place, [...others, means]);
    return true;
  }
}
