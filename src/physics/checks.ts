// Refusals that the adapters share. planck itself ignores most bad calls without a word.
import type { Body, World } from 'planck';
import { FlingboxError } from '../error.js';
import type { Point } from '../math/point.js';
import { checkOptions, nearest } from '../options.js';
import type { Settings } from '../scene/settings.js';

export const FILTER_OPTIONS = ['filterCategoryBits', 'filterMaskBits', 'filterGroupIndex'] as const;
/** The fields of planck's `FixtureOpt`. */
export const FIXTURE_OPTIONS = [
  'density',
  'friction',
  'restitution',
  'isSensor',
  'userData',
  'style',
  ...FILTER_OPTIONS,
] as const;

/** The settings that are numbers of 0 or more. */
export const NUMERIC_MOVES = [
  'speed',
  'jumpHeight',
  'acceleration',
  'airControl',
  'coyoteTime',
  'jumpBuffer',
  'airJumps',
  'wallSlide',
  'maxFall',
  'cornerCorrection',
] as const;
/** The characters take `scene.player` whole as their settings. */
export const PLAYER_SETTINGS: readonly (keyof Settings['player'])[] = [
  ...NUMERIC_MOVES,
  'wallJump',
  'dash',
  'jumpSpeed',
  'jumpGravity',
  'radius',
  'height',
  'hp',
  'stomp',
  'invulnerable',
  'knockback',
];

/** A game may pass its whole record of held keys, or its own pointer, so only a field that is misspelt is refused. */
export function checkControls<T extends object>(
  what: string,
  given: T,
  names: readonly (keyof T & string)[],
): void {
  if (typeof given !== 'object' || !given) checkOptions(what, given, names);
  for (const key of Object.keys(given)) {
    if ((names as readonly string[]).includes(key)) continue;
    const meant = nearest(key, names);
    if (meant && !(meant in given)) checkOptions(what, { [key]: true } as T, names);
  }
}

export function checkPositive(value: number, name: string): void {
  if (Number.isFinite(value) && value > 0) return;
  throw new FlingboxError(`${name} must be a number above 0, not ${String(value)}`);
}

export function checkNotNegative(value: number, name: string): void {
  if (Number.isFinite(value) && value >= 0) return;
  throw new FlingboxError(`${name} must be a number of 0 or more, not ${String(value)}`);
}

export function checkPoint(point: Point, name: string): void {
  if (Number.isFinite(point.x) && Number.isFinite(point.y)) return;
  throw new FlingboxError(`${name} must have finite numbers as its x and y`);
}

export function checkUnits(units: { toPixels: unknown }, action: string): void {
  if (typeof units?.toPixels !== 'function')
    throw new FlingboxError(`cannot ${action}: its second argument must be units, as createUnits gives them`);
}

export function checkUnlocked(world: World, action: string): void {
  if (typeof world?.isLocked !== 'function')
    throw new FlingboxError(`cannot ${action}: its first argument must be a planck World`);
  if (world.isLocked())
    throw new FlingboxError(`cannot ${action} during a step: do it after world.step returns`);
}

/** planck has no public way to tell. */
export function isDestroyed(body: Body): boolean {
  return (body as unknown as { m_destroyed: boolean }).m_destroyed;
}

export function checkIsIn(world: World, body: Body, action: string): void {
  if (body?.getWorld?.() !== world || isDestroyed(body))
    throw new FlingboxError(`cannot ${action}: the body is not in this world`);
}
