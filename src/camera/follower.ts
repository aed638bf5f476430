import { clamp, length, type Point } from '../math/point.js';
import type { Rect, Size } from '../math/rect.js';
import {
  advanceGap,
  type Calmed,
  calmTowards,
  narrow,
  type Range,
  rateOf,
  softClamp,
  unsoften,
} from './axis.js';
import { boundaryOf, zoomToFit } from './framing.js';
import type { CameraSettings, Target } from './options.js';

/** The settings in force, with the room's laid over the camera's. */
export type Rules = CameraSettings & { viewport: Size; bounds?: Rect };

export const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;
type Axis = (typeof AXES)[number];

/** Where the view's centre may be. A world smaller than the view leaves only its middle. */
export function centerRange({ bounds, viewport }: Rules, [axis, side]: Axis, zoom: number): Range {
  if (!bounds) return [-Infinity, Infinity];
  return narrow([bounds[axis], bounds[axis] + bounds[side]], viewport[side] / 2 / zoom);
}

function onAxis(value: number | Point, axis: keyof Point): number {
  return typeof value === 'number' ? value : value[axis];
}

function softnessOf(rules: Rules, [low, high]: Range, zoom: number): number {
  return Math.min(rules.softBounds / zoom, (high - low) / 2);
}

/** The steps of following, in order: zoom, look-ahead, boundary and smoothing, hard limit, bounds. */
export class Follower {
  center: Point = { x: 0, y: 0 };
  /** Where the target last was, if its past is known. */
  last?: Point;
  /** The centre before the soft stops, which may lie a little past the bounds. */
  #free: Point = { x: 0, y: 0 };
  #lead: Record<keyof Point, Calmed> = { x: [0, 0], y: [0, 0] };
  /** The logarithm of the automatic zoom, so that zooming in and out take equally long. */
  #autoZoom: Calmed = [0, 0];

  zoom(rules: Rules): number {
    return clamp(rules.zoom * Math.exp(this.#autoZoom[0]), rules.minZoom, rules.maxZoom);
  }

  moveTo(point: Point, rules: Rules): void {
    const zoom = this.zoom(rules);
    for (const pair of AXES) {
      const [axis] = pair;
      const range = centerRange(rules, pair, zoom);
      this.center[axis] = clamp(point[axis], ...range);
      this.#free[axis] = unsoften(this.center[axis], range, softnessOf(rules, range, zoom));
    }
  }

  follow(target: Target & Size, isGroup: boolean, dt: number, rules: Rules): void {
    const last = (dt && this.last) || target;
    const velocity = { x: (target.x - last.x) / (dt || 1), y: (target.y - last.y) / (dt || 1) };
    this.#adjustZoom(length(velocity.x, velocity.y), isGroup ? target : undefined, dt, rules);
    const zoom = this.zoom(rules);
    const boundary = boundaryOf(rules, rules.viewport);

    for (const pair of AXES) {
      const [axis, side] = pair;
      const here = target[axis];
      const view = rules.viewport[side] / zoom;
      const extent = rules.useExtent || isGroup ? target[side] / 2 : 0;

      const from = last[axis] + this.#lead[axis][0];
      const toAim = (target.aim ?? target)[axis] - here;
      const ahead = velocity[axis] * onAxis(rules.lookAhead, axis) + toAim * rules.aimAhead;
      const limit = rules.lookAheadLimit / zoom;
      this.#lead[axis] = calmTowards(this.#lead[axis], clamp(ahead, -limit, limit), rules.calm, dt);
      const to = here + this.#lead[axis][0];

      const start = boundary[axis] / zoom - view / 2;
      const zone = narrow([start, start + boundary[side] / zoom], extent);
      const rate = rateOf(onAxis(rules.halfLife, axis));
      const drift = rules.recenter && rateOf(rules.recenter);
      const gap = advanceGap(from - this.#free[axis], (to - from) / (dt || 1), dt, zone, rate, drift);
      // With nothing to smooth, only where the target is now counts.
      const free =
        rate === Infinity && !drift ? clamp(this.#free[axis], to - zone[1], to - zone[0]) : to - gap;

      const reach = Math.max(view * (0.5 - rules.keepOnScreen) - extent, 0);
      const onScreen: Range = [here - Math.max(reach, zone[1]), here - Math.min(-reach, zone[0])];
      const range = centerRange(rules, pair, zoom);
      const softness = softnessOf(rules, range, zoom);
      this.#free[axis] = clamp(clamp(free, ...onScreen), range[0] - softness, range[1] + softness);
      this.center[axis] = clamp(clamp(softClamp(this.#free[axis], range, softness), ...onScreen), ...range);
    }
    this.last = { x: target.x, y: target.y };
  }

  #adjustZoom(speed: number, group: Size | undefined, dt: number, rules: Rules): void {
    const fit = (padding: number): number =>
      group ? Math.log(zoomToFit(group, rules.viewport, padding) / rules.zoom) : Infinity;
    const goal = Math.min(-Math.log1p((rules.speedZoom * speed) / 1000), fit(rules.groupPadding));
    const [value, stage] = calmTowards(this.#autoZoom, goal, rules.calm, dt);
    // A group that spreads faster than the filter moves still stays in view.
    this.#autoZoom = [Math.min(value, fit(0)), Math.min(stage, fit(0))];
  }
}
