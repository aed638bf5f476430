// The prop that an object becomes, by its properties and the part that it plays.
import type { Json } from '../../encoding/plain-data.js';
import { clamp } from '../../math/point.js';
import { nearest } from '../../options.js';
import { ACT_FIELDS, checkActData, normalWord } from '../../scene/act-data.js';
import { type Act, ACTS, type SceneProp } from '../../scene/body.js';
import type { MapLayer, MapObject } from '../../scene/map.js';
import { oneWayByProperty } from '../guess/solids/marks.js';
import type { Thing } from '../guess/things.js';
import { type Properties, propertiesOf, propertyText } from '../properties.js';
import type { Part } from './parts.js';
import { listedPath, writtenPath } from './tracks.js';

export type Traits = Pick<SceneProp, 'type' | 'sensor' | 'acts' | 'data' | 'path' | 'hidden' | 'oneWay'>;

/** These stop nothing, unless they are marked solid. */
const SENSORS: (Act | undefined)[] = [
  'pickup',
  'hazard',
  'checkpoint',
  'goal',
  'key',
  'ladder',
  'water',
  'switch',
];

export function materialOf(object: MapObject): Partial<Pick<SceneProp, 'density' | 'friction' | 'bounce'>> {
  const properties = propertiesOf(object);
  const number = (key: string, least: number, most: number): number | undefined => {
    const value = Number(properties.get(key));
    return Number.isFinite(value) ? clamp(value, least, most) : undefined;
  };
  return {
    density: number('density', 0.001, 1000),
    friction: number('friction', 0, 10),
    bounce: number('restitution', 0, 1),
  };
}

/** The object's data, with what tunes its act under the name and of the type that the act reads. */
function tunedData(
  acts: Act,
  object: MapObject,
  properties: Properties,
  warnings: Set<string>,
): Traits['data'] {
  const data = { ...object.data };
  for (const field of ACT_FIELDS[acts]) {
    const given = properties.get(field) as Json | undefined;
    if (given === undefined) continue;
    const isNumber = field !== 'key' && field !== 'by' && typeof given === 'string' && given.trim() !== '';
    data[field] = isNumber && Number.isFinite(Number(given)) ? Number(given) : given;
    if (field === 'latch' && (given === 'true' || given === 'false')) data[field] = given === 'true';
    try {
      checkActData({ acts, data: { [field]: data[field] } }, []);
    } catch {
      // The game may mean something of its own by that name, and the map must still open.
      delete data[field];
      if (typeof given !== 'object' && given !== '')
        warnings.add(`A ${acts} has a "${field}" that it cannot use, and takes the default.`);
    }
  }
  // A layer's properties do not reach the body's data, where the scene's own warnings would find a slip.
  const unset = ACT_FIELDS[acts].filter((field) => !properties.has(field));
  const own = Object.keys(data).map(normalWord);
  for (const name of unset.length ? properties.keys() : []) {
    const meant = !own.includes(name) && nearest(name, unset);
    if (meant) warnings.add(`A ${acts} does not read the property "${name}". Did you mean "${meant}"?`);
  }
  return Object.keys(data).length ? data : undefined;
}

/** By the user's choice for its layer, or else by a property. A lift's class is often "platform", which says too little. */
function isOneWayIn(layer: MapLayer, { data }: MapObject): boolean {
  if (layer.type !== 'image' && layer.forced) return !!layer.oneWay;
  return oneWayByProperty({ data }) || oneWayByProperty(layer);
}

/** Undefined for an object that stays a part of the map. A `moving` one is given its path later. */
export function traitsOf(
  { object, layer }: Thing,
  part: Part | undefined,
  warnings: Set<string>,
): Traits | undefined {
  const properties = part?.properties ?? propertiesOf(object);
  const acts = ACTS.find((act) => act === part?.as);
  const isKinematic = propertyText(properties, 'bodytype') === 'kinematic';
  const oneWay = isOneWayIn(layer, object) || undefined;
  if (part?.as === 'moving') return { type: 'kinematic', sensor: false, data: object.data, oneWay };
  const path =
    isKinematic && part?.as !== 'none'
      ? (writtenPath(object, properties) ?? listedPath(properties))
      : undefined;
  if (!acts && !path && !isLoose(object)) return undefined;
  const fixedType = part?.solid === 'one-way' ? 'platform' : 'static';
  const type = isKinematic ? 'kinematic' : isLoose(object) ? 'dynamic' : fixedType;
  const isSolid = part?.solid ? part.solid !== 'none' : type === 'dynamic' || !SENSORS.includes(acts);
  const data = acts ? tunedData(acts, object, properties, warnings) : object.data;
  return {
    type,
    sensor: acts ? !isSolid : !!path && object.solid === false,
    acts,
    path,
    data,
    ...(isKinematic && { oneWay }),
  };
}

export function isLoose(object: MapObject): boolean {
  return (
    propertyText(propertiesOf(object), 'bodytype') === 'dynamic' &&
    !object.point &&
    object.shape.type !== 'line'
  );
}
