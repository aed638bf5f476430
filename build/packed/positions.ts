import {
  type Arrays,
  CIRCLES,
  CONTACT,
  FACE_OF_B,
  found,
  locate,
  MANIFOLD,
  type Settings,
} from './layout.js';

/** Pushes overlapping bodies some way apart. Returns the least separation that it met, which is at most 0. */
export function correctPositions(arrays: Arrays, count: number, settings: Settings): number {
  const { bodies, contacts: c, manifolds, ends } = arrays;
  const { baumgarte, linearSlop, maxLinearCorrection } = settings;
  let least = 0;
  for (let index = 0, at = 0, m = 0; index < count; index++, at += CONTACT, m += MANIFOLD) {
    const a = ends[2 * index],
      b = ends[2 * index + 1];
    for (let point = 0; point < manifolds[m + 1]; point++) {
      locate(arrays, index, point);
      let nx = found[0],
        ny = found[1],
        x = found[4],
        y = found[5];
      if (manifolds[m] === CIRCLES) {
        nx = x - found[2];
        ny = y - found[3];
        const length = Math.sqrt(nx * nx + ny * ny);
        nx *= length > 0 ? 1 / length : 1;
        ny *= length > 0 ? 1 / length : 1;
        x = 0.5 * found[2] + 0.5 * x;
        y = 0.5 * found[3] + 0.5 * y;
      }
      const separation =
        found[4] * nx + found[5] * ny - (found[2] * nx + found[3] * ny) - manifolds[m + 2] - manifolds[m + 3];
      least = Math.min(least, separation);
      const error = Math.max(baumgarte * (separation + linearSlop), -maxLinearCorrection);
      if (error >= 0) continue;
      if (manifolds[m] === FACE_OF_B) {
        nx = -nx;
        ny = -ny;
      }
      const ax = x - bodies[a + 3],
        ay = y - bodies[a + 4],
        bx = x - bodies[b + 3],
        by = y - bodies[b + 4];
      const turnA = ax * ny - ay * nx,
        turnB = bx * ny - by * nx;
      const response = c[at] + c[at + 2] + c[at + 1] * turnA * turnA + c[at + 3] * turnB * turnB;
      const impulse = response > 0 ? -error / response : 0;
      const px = impulse * nx,
        py = impulse * ny;
      bodies[a + 3] -= c[at] * px;
      bodies[a + 4] -= c[at] * py;
      bodies[a + 5] -= c[at + 1] * (ax * py - ay * px);
      bodies[b + 3] += c[at + 2] * px;
      bodies[b + 4] += c[at + 2] * py;
      bodies[b + 5] += c[at + 3] * (bx * py - by * px);
    }
  }
  return least;
}
