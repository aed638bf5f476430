import type { Body } from '../physics/body.js';
import type { PhysicsWorld } from '../physics/physics-world.js';
import { TERRAIN_FRICTION } from '../physics/terrain-colliders.js';
import type { SceneProp } from '../scene/body.js';
import { labelsOf, objectIdOf, objectWithId } from '../scene/map-objects.js';
import { isSolidIn, solidTypeIn } from '../scene/map-solids.js';
import type { MapObject, ObjectLayer, SceneMap } from '../scene/map.js';
import { WordIndex } from './words.js';

/** What a prop has, and a map's object never does. */
const PLAIN = { vx: 0, vy: 0, spin: 0, density: 1, bounce: 0, damping: 0, sensor: false };

function propOf(object: MapObject, layer: ObjectLayer, id: number): SceneProp {
  const { x, y, angle, shape } = object;
  const type = solidTypeIn(layer, object) ?? 'static';
  const labels = labelsOf(object, layer);
  return { id, kind: 'prop', type, x, y, angle, shape, friction: TERRAIN_FRICTION, ...PLAIN, ...labels };
}

/**
 * The objects that are still a part of the map. A solid one has a body in the physics, and the rest are markers, which
 * cost nothing until they are asked for. The world's scene says which are left, so there is nothing here to save.
 */
export class MapObjects {
  readonly #solids = new Map<number, Body>();
  readonly #origins = new WeakMap<MapObject, SceneProp>();
  /** Made on first use. It has the removed ones too, since a restore may bring them back. */
  #words?: WordIndex;

  constructor(private readonly mapNow: () => SceneMap | undefined) {}

  addSolidsTo(physics: PhysicsWorld): void {
    const tiles = this.mapNow()?.tiles ?? [];
    this.#forEach((object, layer, id) => {
      if (isSolidIn(layer, object, object.picture && tiles[object.picture.tile]))
        this.#solids.set(id, physics.add(propOf(object, layer, id)));
    });
  }

  originOf(id: number): SceneProp | undefined {
    const found = objectWithId(this.mapNow(), id);
    if (!found) return undefined;
    const origin = this.#origins.get(found.object) ?? propOf(found.object, found.layer, id);
    this.#origins.set(found.object, origin);
    return origin;
  }

  /** Undefined for a marker. */
  bodyWithId(id: number): Body | undefined {
    return objectWithId(this.mapNow(), id) && this.#solids.get(id);
  }

  /** From the lowest id up. */
  find(word: string): number[] {
    if (!this.#words) {
      const words = (this.#words = new WordIndex([]));
      this.#forEach((object, layer, id) => words.add(propOf(object, layer, id)));
    }
    return [...this.#words.idsOf(word)].filter((id) => objectWithId(this.mapNow(), id));
  }

  #forEach(visit: (object: MapObject, layer: ObjectLayer, id: number) => void): void {
    this.mapNow()?.layers.forEach((layer, at) => {
      if (layer.type === 'objects')
        layer.objects.forEach((object, index) => visit(object, layer, objectIdOf(at, index)));
    });
  }
}
