import { inverseOf } from '../records.js';

/** A joint's error along its two or three directions, which a solve turns into the impulse that undoes it. */
export class Triple {
  x = NaN;
  y = NaN;
  z = NaN;
}

/** A symmetric matrix that tells how much an impulse in each of a joint's directions moves it in each. */
export class Response {
  xx = NaN;
  xy = NaN;
  xz = NaN;
  yy = NaN;
  yz = NaN;
  zz = NaN;

  /** In place, for x and y alone. */
  cancelTwo(error: Triple): void {
    const { xx, xy, yy } = this;
    const { x, y } = error;
    const scale = -inverseOf(xx * yy - xy * xy);
    error.x = scale * (yy * x - xy * y);
    error.y = scale * (xx * y - xy * x);
    error.z = 0;
  }

  /** In place, by Cramer's rule. */
  cancelThree(error: Triple): void {
    const { xx, xy, xz, yy, yz, zz } = this;
    const { x, y, z } = error;
    const minorX = yy * zz - yz * yz;
    const minorY = yz * xz - xy * zz;
    const minorZ = xy * yz - yy * xz;
    const scale = -inverseOf(xx * minorX + xy * minorY + xz * minorZ);
    error.x = scale * (x * minorX + y * minorY + z * minorZ);
    error.y = scale * (xx * (y * zz - z * yz) + xy * (z * xz - x * zz) + xz * (x * yz - y * xz));
    error.z = scale * (xx * (yy * z - yz * y) + xy * (yz * x - xy * z) + xz * (xy * y - yy * x));
  }

  /** In place. Where `zz` is 0, only x and y take part. */
  invert(): void {
    const { xx, xy, xz, yy, yz, zz } = this;
    if (zz === 0) {
      const scale = inverseOf(xx * yy - xy * xy);
      this.xx = scale * yy;
      this.xy = -scale * xy;
      this.yy = scale * xx;
      this.xz = this.yz = 0;
      return;
    }
    const minorX = yy * zz - yz * yz;
    const minorY = yz * xz - xy * zz;
    const minorZ = xy * yz - yy * xz;
    const scale = inverseOf(xx * minorX + xy * minorY + xz * minorZ);
    this.xx = scale * minorX;
    this.xy = scale * minorY;
    this.xz = scale * minorZ;
    this.yy = scale * (xx * zz - xz * xz);
    this.yz = scale * (xz * xy - xx * yz);
    this.zz = scale * (xx * yy - xy * xy);
  }
}
