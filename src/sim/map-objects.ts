import type { PhysicsWorld } from '../physics/physics-world.js';
import { objectsOf, propOfObject } from '../physics/scene-bodies.js';
import type { SceneProp } from '../scene/body.js';
import { objectWithId } from '../scene/map-objects.js';
import type { MapObject, SceneMap } from '../scene/map.js';
import { WordIndex } from '../scene/words.js';

/**
 * The objects that are still a part of the map. A solid one has a body in the physics, and the rest are markers, which
 * cost nothing until they are asked for. The world's scene says which are left, so there is nothing here to save.
 */
export class MapObjects {
  /** The removed ones too, since a restore may bring them back. */
  readonly #solids = new Set<number>();
  readonly #origins = new WeakMap<MapObject, SceneProp>();
  /** Made on first use. It has the removed ones too, since a restore may bring them back. */
  #words?: WordIndex;

  constructor(
    private readonly base: SceneMap | undefined,
    private readonly mapNow: () => SceneMap | undefined,
  ) {
    for (const { id, isSolid } of objectsOf(base)) if (isSolid) this.#solids.add(id);
  }

  addSolidsTo(physics: PhysicsWorld): void {
    for (const { object, layer, id, isSolid } of objectsOf(this.mapNow()))
      if (isSolid) physics.add(propOfObject(object, layer, id));
  }

  originOf(id: number): SceneProp | undefined {
    const found = objectWithId(this.mapNow(), id);
    if (!found) return undefined;
    const origin = this.#origins.get(found.object) ?? propOfObject(found.object, found.layer, id);
    this.#origins.set(found.object, origin);
    return origin;
  }

  solidWithId(id: number): SceneProp | undefined {
    return this.#solids.has(id) ? this.originOf(id) : undefined;
  }

  /** From the lowest id up. */
  find(word: string): number[] {
    if (!this.#words) {
      const words = (this.#words = new WordIndex());
      for (const { object, layer, id } of objectsOf(this.base))
        words.replace(undefined, propOfObject(object, layer, id));
    }
    return this.#words.idsOf(word).filter((id) => objectWithId(this.mapNow(), id));
  }
}
