import type { Point } from '../math/point.js';
import { checkPositive } from './checks.js';

/** Converts lengths, speeds and accelerations alike. Both sides have y down, so only the scale differs. */
export type Units = {
  readonly pixelsPerMeter: number;
  toMeters: { (pixels: number): number; (pixels: Point): Point };
  toPixels: { (meters: number): number; (meters: Point): Point };
};

/** The one place where pixels and metres meet. */
export function createUnits(pixelsPerMeter = 30): Units {
  checkPositive(pixelsPerMeter, 'pixelsPerMeter');
  function toMeters(pixels: number): number;
  function toMeters(pixels: Point): Point;
  function toMeters(pixels: number | Point): number | Point {
    if (typeof pixels === 'number') return pixels / pixelsPerMeter;
    return { x: pixels.x / pixelsPerMeter, y: pixels.y / pixelsPerMeter };
  }
  function toPixels(meters: number): number;
  function toPixels(meters: Point): Point;
  function toPixels(meters: number | Point): number | Point {
    if (typeof meters === 'number') return meters * pixelsPerMeter;
    return { x: meters.x * pixelsPerMeter, y: meters.y * pixelsPerMeter };
  }
  return { pixelsPerMeter, toMeters, toPixels };
}
