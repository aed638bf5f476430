// What an object's own properties say of how it acts and moves.
import type { Json } from '../encoding/plain-data.js';
import { FlingboxError } from '../error.js';
import { add } from '../math/point.js';
import { type Act, ACTS, type SceneProp } from '../scene/body.js';
import type { MapObject } from '../scene/map.js';
import { type Properties, propertiesOf, propertyText, solidMark, truthOf } from './properties.js';

export type Traits = Pick<SceneProp, 'type' | 'sensor' | 'acts' | 'data' | 'path'>;

/** These stop nothing, unless they are marked solid. */
const SENSORS: (Act | undefined)[] = ['pickup', 'hazard', 'checkpoint', 'goal', 'key', 'ladder'];
const NOT_DATA = ['acts', 'bodytype', 'path', 'density', 'friction', 'restitution'];
/** px/s. */
const PATH_SPEED = 60;

/** XML gives every value as text. */
function dataOf(value: unknown): Json {
  if (typeof value !== 'string') return (value ?? null) as Json;
  if (/^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(value)) return Number(value);
  return value === 'true' || value === 'false' ? !!truthOf(value) : value;
}

function pathOf(object: MapObject, properties: Properties): Traits['path'] {
  const text = propertyText(properties, 'path');
  if (!text) return undefined;
  const points = text
    .replace(/\s*,\s*/g, ',')
    .split(/\s+/)
    .map((pair) => {
      const [x, y] = pair.split(',').map(Number);
      if (!Number.isFinite(x + y))
        throw new FlingboxError(
          `object ${object.name ? JSON.stringify(object.name) : object.key}: path must be offsets in pixels, such as "96,0 96,-48"`,
        );
      return add(object, { x, y });
    });
  const speed = Number(properties.get('speed') ?? PATH_SPEED);
  return { points, speed, pause: Number(properties.get('pause') ?? 0) };
}

/** Undefined for an object that neither acts nor is kinematic. */
export function traitsOf(object: MapObject): Traits | undefined {
  const properties = propertiesOf(object);
  const acts = ACTS.find((act) => act === propertyText(properties, 'acts'));
  const bodyType = propertyText(properties, 'bodytype');
  const path = bodyType === 'kinematic' ? pathOf(object, properties) : undefined;
  if (!acts && !path) return undefined;
  const type = bodyType === 'kinematic' || bodyType === 'dynamic' ? bodyType : 'static';
  const isData = (name: string): boolean =>
    !NOT_DATA.includes(name) && !(path && (name === 'speed' || name === 'pause'));
  const data = [...properties]
    .filter(([name]) => isData(name))
    .map(([name, value]) => [name, dataOf(value)] as const);
  return {
    type,
    sensor: !(solidMark(properties) ?? (type === 'dynamic' || !SENSORS.includes(acts))),
    ...(acts && { acts }),
    ...(path && { path }),
    ...(data.length > 0 && { data: Object.fromEntries(data) }),
  };
}
