// Engines round `Math.sin`, `Math.cos` and `Math.atan2` differently. These use only operations whose
// result IEEE 754 fixes, so they give the same bits everywhere. Changing them changes every recording.

/** A quarter turn in pieces of 24 bits: each times a whole number below 2^29 is exact. */
const QUARTER_A = 1.5707963705062866;
const QUARTER_B = -4.371138828673793e-8;
const QUARTER_C = -1.7151245100058819e-15;
const QUARTER_REST = 1.0562999066987428e-23;
const TAN_EIGHTH_PI = Math.SQRT2 - 1;

/** Taylor series, good to the last bit within an eighth of a turn of 0. */
function sinNearZero(x: number): number {
  const s = x * x;
  const high = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s / 1307674368000));
  return x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * high)));
}

function cosNearZero(x: number): number {
  const s = x * x;
  const high = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s / 20922789888000));
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * high))));
}

function quartersIn(angle: number): number {
  return Math.round(angle * (2 / Math.PI));
}

function restOf(angle: number, quarters: number): number {
  return angle - quarters * QUARTER_A - quarters * QUARTER_B - quarters * QUARTER_C - quarters * QUARTER_REST;
}

function sinAhead(angle: number, quartersAhead: number): number {
  const quarters = quartersIn(angle);
  const rest = restOf(angle, quarters);
  const quadrant = (quarters + quartersAhead) & 3;
  const value = quadrant & 1 ? cosNearZero(rest) : sinNearZero(rest);
  return quadrant & 2 ? -value : value;
}

export function sin(angle: number): number {
  return angle === 0 ? angle : sinAhead(angle, 0);
}

export function cos(angle: number): number {
  return angle === 0 ? 1 : sinAhead(angle, 1);
}

/** Writes `sin` and `cos` of one angle into a rotation of planck's, in half the time that the two take. */
export function setRotation(rotation: { s: number; c: number }, angle: number): void {
  if (angle === 0) {
    rotation.s = angle;
    rotation.c = 1;
    return;
  }
  const quarters = quartersIn(angle);
  const rest = restOf(angle, quarters);
  const sine = sinNearZero(rest);
  const cosine = cosNearZero(rest);
  const isOdd = quarters & 1;
  rotation.s = (1 - (quarters & 2)) * (isOdd ? cosine : sine);
  rotation.c = (1 - ((quarters + 1) & 2)) * (isOdd ? sine : cosine);
}

/** For a slope from 0 to 1. */
function atanOfGentle(slope: number): number {
  const turned = slope > TAN_EIGHTH_PI;
  const x = turned ? (slope - 1) / (slope + 1) : slope;
  let sum = 0;
  for (let odd = 41; odd > 0; odd -= 2) sum = 1 / odd - x * x * sum;
  return (turned ? Math.PI / 4 : 0) + x * sum;
}

function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

export function atan2(y: number, x: number): number {
  const [across, up] = [Math.abs(x), Math.abs(y)];
  let angle: number;
  if (up === across) angle = up === 0 ? 0 : Math.PI / 4;
  else angle = up > across ? Math.PI / 2 - atanOfGentle(across / up) : atanOfGentle(up / across);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}
