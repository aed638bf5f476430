// Engines round `Math.sin`, `Math.cos` and `Math.atan2` differently. These use only operations whose
// result IEEE 754 fixes, so they give the same bits everywhere. Changing them changes every recording.

/** A quarter turn in pieces of 24 bits: each times a whole number below 2^29 is exact. */
const QUARTER_A = 1.5707963705062866;
const QUARTER_B = -4.371138828673793e-8;
const QUARTER_C = -1.7151245100058819e-15;
const QUARTER_REST = 1.0562999066987428e-23;
const TAN_EIGHTH_PI = Math.SQRT2 - 1;

/** The sine and cosine of `angle`. They are dear, and the same angle is often asked for again. */
export class Rotation {
  angle = NaN;
  s = NaN;
  c = NaN;

  /** 0 is always worked out, since it equals -0, whose sine differs. */
  turnTo(angle: number): this {
    if (angle !== this.angle || angle === 0) {
      this.angle = angle;
      this.#update();
    }
    return this;
  }

  copy({ angle, s, c }: Rotation): void {
    this.angle = angle;
    this.s = s;
    this.c = c;
  }

  /** One function with no arguments, since V8 allocates each number that passes through a call that it has not inlined. */
  #update(): void {
    const { angle } = this;
    if (angle === 0) {
      this.s = angle;
      this.c = 1;
      return;
    }
    const quarters = Math.round(angle * (2 / Math.PI));
    const x =
      angle - quarters * QUARTER_A - quarters * QUARTER_B - quarters * QUARTER_C - quarters * QUARTER_REST;
    // Taylor series, good to the last bit within an eighth of a turn of 0.
    const s = x * x;
    const sineTail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s / 1307674368000));
    const sine = x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * sineTail)));
    const cosineTail = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s / 20922789888000));
    const cosine = 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * cosineTail))));
    const quadrant = quarters & 3;
    this.s = (1 - (quadrant & 2)) * (quadrant & 1 ? cosine : sine);
    this.c = (1 - ((quadrant + 1) & 2)) * (quadrant & 1 ? sine : cosine);
  }
}

const latest = /* @__PURE__ */ new Rotation();

export function sin(angle: number): number {
  return latest.turnTo(angle).s;
}

export function cos(angle: number): number {
  return latest.turnTo(angle).c;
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
