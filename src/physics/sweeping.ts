import type { World } from 'planck';
import { length } from '../math/point.js';
import type { Body } from './body.js';
import type { Units } from './units.js';

/** A body that moves less than this share of its own thickness in a step cannot pass through anything. */
const SAFE_TRAVEL = 0.15;

/** Sweeping bodies along their paths takes a sixth of a pile's step, and a pile that only settles needs none. */
export function needsSweeping(world: World, units: Units, awake: readonly Body[], dt: number): boolean {
  if (world.getJointCount()) return true;
  const fall = units.toPixels(world.getGravity().y) * dt;
  for (const body of awake) {
    const speed = length(body.vx, body.vy) + Math.abs(body.spin) * body.reach + fall;
    if (speed * dt >= SAFE_TRAVEL * body.thickness) return true;
  }
  return false;
}
