import { FlingboxError } from '../error.js';
import { suggestion } from '../options.js';
import type { CameraOptions, FollowSettings } from './options.js';

/** Returns a copy of a good value, so that the caller's later changes do not reach the camera. */
type Check = (value: unknown, name: string) => unknown;

function refuse(name: string, wanted: string, value: unknown): never {
  const shown = typeof value === 'string' ? `'${value}'` : isObject(value) ? 'an object' : String(value);
  throw new FlingboxError(`${name} must be ${wanted}, not ${shown}`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function rule(wanted: string, test: (value: unknown) => boolean): Check {
  return (value, name) => (test(value) ? value : refuse(name, wanted, value));
}

function number(wanted: string, test: (value: number) => boolean): Check {
  return rule(`a number${wanted}`, (value) => Number.isFinite(value) && test(value as number));
}

/** An object with all these fields. Others are ignored, so a sprite or a DOMRect will do. */
function having(fields: Record<string, Check>): Check {
  return (value, name) => {
    if (!isObject(value)) refuse(name, `{ ${Object.keys(fields).join(', ')} }`, value);
    const copy: Record<string, unknown> = {};
    for (const key in fields) copy[key] = fields[key](value[key], `${name}.${key}`);
    return copy;
  };
}

/** An object with any of these fields and no others. */
function someOf(fields: Record<string, Check>): Check {
  return (value, name) => {
    if (!isObject(value)) refuse(name, 'an object', value);
    const copy: Record<string, unknown> = {};
    for (const key in value) {
      if (!Object.hasOwn(fields, key))
        throw new FlingboxError(`${name}.${key} is not an option. ${suggestion(key, Object.keys(fields))}`);
      if (value[key] !== undefined) copy[key] = fields[key](value[key], `${name}.${key}`);
    }
    return copy;
  };
}

function optional(check: Check): Check {
  return (value, name) => (value === undefined ? value : check(value, name));
}

function plainOr(plain: Check, object: Check): Check {
  return (value, name) => (isObject(value) ? object : plain)(value, name);
}

const finite = number('', () => true);
export const positive = number(' above 0', (value) => value > 0);
export const amount = number(' of 0 or more', (value) => value >= 0);
const upTo = (most: number): Check => number(` from 0 to ${most}`, (value) => value >= 0 && value <= most);
const flag = rule('true or false', (value) => typeof value === 'boolean');
const axes = { x: amount, y: amount };
const perAxis = plainOr(amount, (value, name) => having(axes)(someOf(axes)(value, name), name));
const length = rule("0 or more pixels, or a percentage such as '35%'", (value) =>
  typeof value === 'string' ? /^\d*\.?\d+%$/.test(value) : Number.isFinite(value) && (value as number) >= 0,
);
const xy = { x: finite, y: finite };
const size = { width: positive, height: positive };
export const point = having(xy);
/** A mirrored sprite gives its width or height as negative. */
const extent: Check = (value, name) => Math.abs(finite(value, name) as number);
export const target = having({
  ...xy,
  width: optional(extent),
  height: optional(extent),
  aim: optional(point),
});

const follow: Record<keyof FollowSettings, Check> = {
  mode: rule("'inner-boundary' or 'centered'", (value) => value === 'inner-boundary' || value === 'centered'),
  margin: plainOr(length, someOf({ top: length, right: length, bottom: length, left: length })),
  zoom: positive,
  halfLife: perAxis,
  keepOnScreen: upTo(0.5),
  lookAhead: perAxis,
  aimAhead: upTo(0.9),
  lookAheadLimit: amount,
  calm: amount,
  useExtent: flag,
  recenter: amount,
  softBounds: amount,
  speedZoom: amount,
  groupPadding: amount,
};

const roomFields = { ...xy, ...size, settings: optional(someOf(follow)) };
/** Any rectangle will do as a room, so only a plain object's other fields count as mistakes. */
const room: Check = (value, name) => {
  const isPlain = isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
  return having(roomFields)(isPlain ? someOf(roomFields)(value, name) : value, name);
};

const options: Record<keyof CameraOptions, Check> = {
  ...follow,
  viewport: having(size),
  bounds: having({ ...xy, ...size }),
  pixelRatio: positive,
  minZoom: positive,
  maxZoom: positive,
  rooms: (value, name) =>
    Array.isArray(value)
      ? value.map((one, at) => room(one, `${name}[${at}]`))
      : refuse(name, 'a list', value),
  useRooms: flag,
  roomSlack: amount,
  transition: amount,
  resumeAfter: amount,
  pixelSnap: flag,
  shakeScale: amount,
  seed: finite,
};

/** The options after a change. A bad change throws a `FlingboxError` that names the option. */
export function withOptions<T extends Partial<CameraOptions>>(current: T, change: Partial<CameraOptions>): T {
  const next = { ...current, ...(someOf(options)(change, 'camera') as Partial<CameraOptions>) };
  if ('bounds' in change && !change.bounds) next.bounds = undefined;
  options.viewport(next.viewport, 'camera.viewport');
  const { minZoom = 0, maxZoom = Infinity } = next;
  if (minZoom > maxZoom) refuse('camera.minZoom', `at most maxZoom (${maxZoom})`, minZoom);
  return next;
}
