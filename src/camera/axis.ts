// The camera's mathematics on one axis. A "gap" is the target's position minus the camera's.
import { clamp } from '../math/point.js';

/** Low end, high end. */
export type Range = [number, number];

/** A value and the stage before it, in a filter of two stages. */
export type Calmed = [number, number];

/** Per second. A half-life of 0 gives infinity. */
export function rateOf(halfLife: number): number {
  return Math.LN2 / halfLife;
}

/**
 * The gap after `time`, for a target at a steady `speed`. The camera closes the part of the gap outside
 * `zone` at `rate`, and drifts to the zone's middle at `drift`. Each stretch between crossings of the
 * zone's edges is solved in closed form, so the result does not depend on how time is cut into frames.
 */
export function advanceGap(
  gap: number,
  speed: number,
  time: number,
  zone: Range,
  rate: number,
  drift: number,
): number {
  const [low, high] = zone;
  const middle = (low + high) / 2;
  const rigid = rate === Infinity;
  if (rigid) gap = clamp(gap, low, high);
  // The gap only ever moves one way, so it meets at most: outside, inside, outside.
  for (let stretch = 0; stretch < 3 && time > 0; stretch++) {
    const free = speed - drift * (gap - middle);
    const above = gap > high || (gap === high && free > 0);
    const outside = above || gap < low || (gap === low && free < 0);
    if (outside && rigid) break;
    const edge = (outside ? above : free > 0) ? high : low;
    const pull = drift + (outside ? rate : 0);
    const change = free - (outside ? rate * (gap - edge) : 0);
    const steadyTime = (edge - gap) / change;
    const toEdge = pull ? -Math.log1p(-pull * steadyTime) / pull : steadyTime;
    if (!(toEdge > 0 && toEdge < time))
      return gap + change * (pull ? -Math.expm1(-pull * time) / pull : time);
    gap = edge;
    time -= toEdge;
  }
  return gap;
}

/** Two equal low-pass stages, solved exactly: the value starts and stops without a jerk. */
export function calmTowards([value, stage]: Calmed, goal: number, halfLife: number, dt: number): Calmed {
  if (!halfLife) return [goal, goal];
  const steps = rateOf(halfLife) * dt;
  const left = Math.exp(-steps);
  return [goal + (value - goal + (stage - goal) * steps) * left, goal + (stage - goal) * left];
}

/** Narrows a range at both ends. Ends that would pass each other meet in the middle. */
export function narrow([low, high]: Range, amount: number): Range {
  const by = Math.min(amount, (high - low) / 2);
  return [low + by, Math.max(low + by, high - by)];
}

/** A clamp with each corner rounded from `softness` inside the range to `softness` outside it. */
export function softClamp(value: number, [low, high]: Range, softness: number): number {
  const brake = (depth: number): number => (depth > 0 ? (depth * depth) / (4 * softness) : 0);
  const held = clamp(value, low - softness, high + softness);
  return softness ? held + brake(low + softness - held) - brake(held - high + softness) : held;
}

/** The inverse of `softClamp`, for a value in the range. */
export function unsoften(value: number, [low, high]: Range, softness: number): number {
  const stretch = (room: number): number => softness - 2 * Math.sqrt(softness * Math.max(room, 0));
  if (value < low + softness) return low - stretch(value - low);
  return value > high - softness ? high + stretch(high - value) : value;
}
