import type { GameWorld } from '../rules/world.js';
import { keysIn, playerIn, playerSettings } from './player.js';

/** What the player brings to a place. `health` is in whole quarters. */
export type Resources = { keys: readonly string[]; health: number };

export function resourcesOf(world: GameWorld): Resources {
  const health = Math.round((4 * (playerIn(world)?.state.hp ?? 0)) / playerSettings(world).hp);
  return { keys: [...keysIn(world)], health };
}

function covers(one: Resources, other: Resources): boolean {
  return one.health >= other.health && other.keys.every((key) => one.keys.includes(key));
}

/** Where the search has been. Coming again with no more keys and no more health is nothing new. */
export class Visits {
  readonly #resources = new Map<string, Resources[]>();

  get size(): number {
    return this.#resources.size;
  }

  has(place: string, resources: Resources): boolean {
    return !!this.#resources.get(place)?.some((known) => covers(known, resources));
  }

  /** For resources that were once added. */
  isOutdone(place: string, resources: Resources): boolean {
    return !this.#resources.get(place)?.includes(resources);
  }

  /** Returns whether it is new. */
  add(place: string, resources: Resources): boolean {
    if (this.has(place, resources)) return false;
    const others = this.#resources.get(place)?.filter((known) => !covers(resources, known)) ?? [];
    this.#resources.set(place, [...others, resources]);
    return true;
  }
}
