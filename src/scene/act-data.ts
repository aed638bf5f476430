// What tunes each act. The rules and the inspector both go by this.
import type { Json } from '../encoding/plain-data.js';
import { DataError, type Path } from '../error.js';
import type { Point } from '../math/point.js';
import { rotate } from '../math/pose.js';
import type { Act } from './body.js';
import { type Settings, unitOf } from './settings.js';

type Tuned = { acts?: Act; data?: Record<string, Json> };
type NumberField = 'value' | 'damage' | 'speed' | 'strength' | 'density' | 'drag' | 'radius' | 'impact';
type WordField = 'by' | 'key';
export type ActField = NumberField | WordField | 'flow' | 'latch';

/** The fields of `data` that each act reads. */
export const ACT_FIELDS: Record<Act, readonly ActField[]> = {
  pickup: ['value'],
  hazard: ['damage'],
  checkpoint: [],
  goal: ['by'],
  key: ['key'],
  door: ['key'],
  ladder: [],
  spring: ['speed'],
  breakable: ['strength', 'value'],
  target: ['strength', 'value'],
  water: ['density', 'drag', 'flow'],
  conveyor: ['speed'],
  switch: ['key', 'latch'],
  bomb: ['radius', 'speed', 'damage', 'impact'],
};

/** Far beyond any use, and small enough for sums to stay finite. */
const LARGEST = 1e9;
/** px/s, as for a body's starting speed. */
export const FASTEST = 1e6;

/** A default is for the standard scale, and with `scales` it grows with the scene's. */
type Range = { usual: number; scales?: true; least?: number; most?: number };

const RANGES: Record<NumberField, Range> = {
  value: { usual: 1, least: -LARGEST },
  /** All the health that anything can have. */
  damage: { usual: 1e6 },
  speed: { usual: 1300, scales: true },
  /** kg px/s, which a 40 px crate takes from a fall of about 100 px. */
  strength: { usual: 1000, scales: true },
  /** kg/m²: twice a prop's, so that a plain crate floats half under. */
  density: { usual: 2, most: 1000 },
  /** Per second. */
  drag: { usual: 3, most: 100 },
  radius: { usual: 200, scales: true, most: 1e7 },
  /** px/s, as after a fall of 100 px. */
  impact: { usual: 600, scales: true },
};
const OWN_RANGES: Partial<Record<Act, Partial<typeof RANGES>>> = {
  conveyor: { speed: { usual: 120, scales: true, least: -FASTEST, most: FASTEST } },
  bomb: { speed: { usual: 900, scales: true, most: FASTEST }, damage: { usual: 100 } },
};

function rangeOf({ acts }: Tuned, field: NumberField): Range {
  return (acts && OWN_RANGES[acts]?.[field]) ?? RANGES[field];
}

/** The names of an act's data, and the words that pair keys with doors, ignore letter case and spaces around them. */
export function normalWord(word: string): string {
  return word.trim().toLowerCase();
}

/** The name under which `data` holds a field. The exact spelling wins. */
export function dataNameOf({ data = {} }: Tuned, field: string): string {
  return field in data ? field : (Object.keys(data).find((name) => normalWord(name) === field) ?? field);
}

function valueOf(body: Tuned, field: ActField): Json | undefined {
  return body.data?.[dataNameOf(body, field)];
}

function isWithin(value: unknown, least = 0, most = LARGEST): value is number {
  return typeof value === 'number' && value >= least && value <= most;
}

const isSpeed = (value: unknown): value is number => isWithin(value, -FASTEST, FASTEST);

function isVelocity(value: unknown): value is Point {
  const { x, y } = (value ?? {}) as Partial<Point>;
  return isSpeed(x) && isSpeed(y);
}

export function numberOf(body: Tuned, field: NumberField, settings: Settings): number {
  const value = valueOf(body, field);
  const { usual, scales, least, most } = rangeOf(body, field);
  return isWithin(value, least, most) ? value : usual * (scales ? unitOf(settings) : 1);
}

/** In lower case, and empty if it is left out. */
export function wordOf(body: Tuned, field: WordField): string {
  const value = valueOf(body, field);
  return typeof value === 'string' || typeof value === 'number' ? normalWord(String(value)) : '';
}

export function latches(body: Tuned): boolean {
  return valueOf(body, 'latch') === true;
}

/** A water's current, in px/s. One number is a speed along the body's own x axis. */
export function flowOf(body: Tuned & { angle: number }): Point {
  const flow = valueOf(body, 'flow');
  if (isSpeed(flow)) return rotate({ x: flow, y: 0 }, body.angle);
  return isVelocity(flow) ? { x: flow.x, y: flow.y } : { x: 0, y: 0 };
}

/** What a field must be, if this value is not that. */
function wantedFor(body: Tuned, field: ActField, value: Json): string | false {
  if (field === 'by' || field === 'key')
    return typeof value !== 'string' && typeof value !== 'number' && 'text or a number';
  if (field === 'latch') return typeof value !== 'boolean' && 'true or false';
  if (field === 'flow')
    return !isSpeed(value) && !isVelocity(value) && `a number or { x, y }, of up to ${FASTEST} px/s`;
  const { least = 0, most = LARGEST } = rangeOf(body, field);
  return !isWithin(value, least, most) && `a number from ${least} to ${most}`;
}

/** A wrong type would otherwise pass for the default. Stored scenes may hold anything under another spelling. */
export function checkActData(body: Tuned, path: Path): void {
  const { acts, data = {} } = body;
  for (const field of acts ? ACT_FIELDS[acts] : []) {
    const wanted = data[field] !== undefined && wantedFor(body, field, data[field]);
    if (wanted)
      throw new DataError(
        [...path, field],
        `for a ${acts} it must be ${wanted}, not ${JSON.stringify(data[field]).slice(0, 40)}`,
      );
  }
}
