import type { Fixture } from 'planck';
import { add } from '../../math/point.js';
import { boundsOf, fitsAt } from './clearance.js';
import type { Step } from './step.js';

/** How many distances are tried to each side. */
const TRIES = 16;

/** Moves a character that is about to clip a ceiling's corner just far enough aside. It rises at `-vy` px/s. */
export function slipPastCorner({ units, body, isOneWay, dt }: Step, vy: number, most: number): void {
  const blocks = (other: Fixture): boolean => !other.getBody().isDynamic() && !isOneWay(other);
  const fits = (x: number, y: number): boolean => fitsAt(units, body, { x, y }, blocks);
  const rise = vy * dt;
  if (fits(0, rise)) return;
  // A round head meets a corner before its widest part does, and that has to pass too.
  const shoulder = boundsOf(units, body).width / 2;
  const heights = [rise, rise - shoulder / 3, rise - (2 * shoulder) / 3, rise - shoulder, 0];
  for (let count = 1; count <= TRIES; count++) {
    // The skins of two polygons add to what the one clips of the other.
    const shift = ((most + units.toPixels(0.01)) * count) / TRIES;
    const x = [shift, -shift].find((way) => heights.every((y) => fits(way, y)));
    if (x) return body.setPosition(add(body.getPosition(), units.toMeters({ x, y: 0 })));
  }
}
