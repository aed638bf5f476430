// What a scene's props and a map's objects are in the physics.
import type { SceneProp } from '../scene/body.js';
import { labelsOf, objectIdOf } from '../scene/map-objects.js';
import { isSolidIn, solidTypeIn } from '../scene/map-solids.js';
import type { MapObject, ObjectLayer, SceneMap } from '../scene/map.js';
import { isSensor } from '../scene/parts.js';
import type { Settings } from '../scene/settings.js';
import { floorFrictionOf } from '../scene/view.js';
import type { BodySpec } from './body-spec.js';
import { TERRAIN_FRICTION } from './map/terrain-colliders.js';

/** kg/m². The player shoves props with ease, and enemies only slowly. */
export const CHARACTER_DENSITY = { player: 2, enemy: 4 };

/** What a prop has, and a map's object never does. */
const PLAIN = { vx: 0, vy: 0, spin: 0, density: 1, bounce: 0, damping: 0, sensor: false };

export function propOfObject(object: MapObject, layer: ObjectLayer, id: number): SceneProp {
  const { x, y, angle, shape } = object;
  const type = solidTypeIn(layer, object) ?? 'static';
  const labels = labelsOf(object, layer);
  return { id, kind: 'prop', type, x, y, angle, shape, friction: TERRAIN_FRICTION, ...PLAIN, ...labels };
}

export function specOfProp(prop: SceneProp, settings: Settings): BodySpec {
  return { ...prop, sensor: isSensor(prop), damping: prop.damping + floorFrictionOf(settings) };
}

/** An object that is not solid is a marker. */
type PlacedObject = { object: MapObject; layer: ObjectLayer; id: number; isSolid: boolean };

export function* objectsOf(map: SceneMap | undefined): Generator<PlacedObject> {
  for (const [at, layer] of map?.layers.entries() ?? []) {
    if (layer.type !== 'objects') continue;
    for (const [index, object] of layer.objects.entries()) {
      const isSolid = isSolidIn(layer, object, object.picture && map?.tiles[object.picture.tile]);
      yield { object, layer, id: objectIdOf(at, index), isSolid };
    }
  }
}
