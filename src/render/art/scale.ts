import type { Settings } from '../../scene/settings.js';

const STANDARD_PIXELS_PER_METER = 30;

/** How large details are drawn: 1 in a standard scene, and 0.25 in one scaled for 16 px tiles. */
export function artUnitOf({ pixelsPerMeter }: Settings): number {
  return pixelsPerMeter / STANDARD_PIXELS_PER_METER;
}
