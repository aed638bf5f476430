import { clamp, length, type Point } from '../math/point.js';
import type { Size } from '../math/rect.js';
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
import { boundaryOf, type Rules, zoomToFit, zoomToHold } from './framing.js';
import type { Target } from './options.js';

/** A group that the boundary holds is given this much room to spread, before the zoom has to follow at once. */
const GROUP_SLACK = 1.12;

export const AXES = [
  ['x', 'width', 'left', 'right'],
  ['y', 'height', 'top', 'bottom'],
] as const;
type Axis = (typeof AXES)[number];

/** Where the view's centre may be. A world smaller than the view leaves only its middle. */
export function centerRange(
  { bounds, viewport, covered }: Pick<Rules, 'bounds' | 'viewport' | 'covered'>,
  [axis, side, near, far]: Axis,
  zoom: number,
): Range {
  if (!bounds) return [-Infinity, Infinity];
  const [before, after] = [near, far].map((edge) => (covered?.[edge] ?? 0) / zoom);
  return narrow([bounds[axis] - before, bounds[axis] + bounds[side] + after], viewport[side] / 2 / zoom);
}

function onAxis(value: number | Point, axis: keyof Point): number {
  return typeof value === 'number' ? value : value[axis];
}

function softnessOf(rules: Rules, [low, high]: Range, zoom: number): number {
  return Math.min(rules.softBounds / zoom, (high - low) / 2);
}

/** The zoom that a group should have, and the most that it may. */
function groupZooms(group: Size, rules: Rules): number[] {
  if (!rules.holdsGroup)
    return [rules.groupPadding, 0].map((padding) => zoomToFit(group, rules.viewport, padding));
  const spread = { width: group.width * GROUP_SLACK, height: group.height * GROUP_SLACK };
  return [zoomToHold(spread, rules), zoomToHold(group, rules)];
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
      const [axis, side, near, far] = pair;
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
      const range = centerRange({ bounds: rules.bounds, viewport: rules.viewport }, pair, zoom);
      const softness = softnessOf(rules, range, zoom);
      this.#free[axis] = clamp(clamp(free, ...onScreen), range[0] - softness, range[1] + softness);
      const inBounds = clamp(clamp(softClamp(this.#free[axis], range, softness), ...onScreen), ...range);
      // The view passes the bounds only as far as it must, to keep the target clear of what covers its edges.
      const [before, after] = [near, far].map((edge) => {
        const covered = rules.covered?.[edge];
        return covered ? Math.max((view - target[side]) / 2 - covered / zoom, 0) : Infinity;
      });
      this.center[axis] = clamp(inBounds, here - after, here + before);
    }
    this.last = { x: target.x, y: target.y };
  }

  #adjustZoom(speed: number, group: Size | undefined, dt: number, rules: Rules): void {
    const [wanted, most] = group
      ? groupZooms(group, rules).map((zoom) => Math.log(zoom / rules.zoom))
      : [Infinity, Infinity];
    const goal = Math.min(-Math.log1p((rules.speedZoom * speed) / 1000), wanted);
    const [value, stage] = calmTowards(this.#autoZoom, goal, rules.calm, dt);
    // A group that spreads faster than the filter moves still stays in view.
    this.#autoZoom = [Math.min(value, most), Math.min(stage, most)];
  }
}
