// Reads the properties of a map's things, whose names count in any letter case and with spaces around them.
import type { Json } from '../encoding/plain-data.js';
import { normalWord } from '../scene/act-data.js';
import type { MapLayer } from '../scene/map.js';

/** By lower-case name. */
export type Properties = ReadonlyMap<string, unknown>;

const SOLID_PROPERTIES = ['collides', 'collide', 'collidable', 'solid'];
const NONE: Properties = new Map();

/** The members of a nested property count too, unless the thing has its own of that name. */
export function propertiesOf({ data }: { data?: Record<string, Json> }): Properties {
  if (!data) return NONE;
  const own = Object.entries(data).map(([name, value]) => [normalWord(name), value] as const);
  const members = own.flatMap(([, value]) =>
    value && typeof value === 'object' && !Array.isArray(value) ? [...propertiesOf({ data: value })] : [],
  );
  return new Map([...members, ...own]);
}

/** Very old maps, and all XML, write booleans as text, and their authors may write yes or no. */
export function truthOf(value: unknown): boolean | undefined {
  const text = typeof value === 'object' ? '' : `${value as string}`.trim().toLowerCase();
  if (['true', 'yes', '1'].includes(text)) return true;
  return ['false', 'no', '0'].includes(text) ? false : undefined;
}

export function propertyText(properties: Properties, name: string): string {
  const value = properties.get(name);
  return typeof value === 'string' ? normalWord(value) : '';
}

/** An explicit false wins. */
export function solidMark(properties: Properties): boolean | undefined {
  const marks = SOLID_PROPERTIES.map((name) => truthOf(properties.get(name)));
  if (marks.includes(false)) return false;
  return marks.includes(true) || propertyText(properties, 'bodytype') === 'static' || undefined;
}

export function isOneWay(className: string, properties: Properties): boolean {
  return (
    normalWord(className) === 'platform' ||
    !!truthOf(properties.get('oneway')) ||
    propertyText(properties, 'collideonly') === 'down'
  );
}

export function holdsColliders(layer: MapLayer): boolean {
  return !!solidMark(propertiesOf(layer)) || /collision|collider/i.test(layer.name);
}
