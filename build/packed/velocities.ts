import { type Arrays, CONTACT, FIRST_POINT, POINT } from './layout.js';

/** Applies the impulses that the last step ended with. */
export function warmStart({ bodies: v, contacts: c, ends }: Arrays, count: number): void {
  for (let index = 0, at = 0; index < count; index++, at += CONTACT) {
    const a = ends[2 * index],
      b = ends[2 * index + 1];
    for (let point = 0, p = at + FIRST_POINT; point < c[at + 8]; point++, p += POINT) {
      const px = c[p + 4] * c[at + 4] + c[p + 5] * c[at + 5],
        py = c[p + 4] * c[at + 5] - c[p + 5] * c[at + 4];
      v[a] -= c[at] * px;
      v[a + 1] -= c[at] * py;
      v[a + 2] -= c[at + 1] * (c[p] * py - c[p + 1] * px);
      v[b] += c[at + 2] * px;
      v[b + 1] += c[at + 2] * py;
      v[b + 2] += c[at + 3] * (c[p + 2] * py - c[p + 3] * px);
    }
  }
}

/** Friction at each point, and then both normal impulses together. It is one function so that all stays in registers. */
export function correctVelocities({ bodies: v, contacts: c, ends }: Arrays, count: number): void {
  for (let index = 0, at = 0; index < count; index++, at += CONTACT) {
    const a = ends[2 * index],
      b = ends[2 * index + 1];
    const mA = c[at],
      iA = c[at + 1],
      mB = c[at + 2],
      iB = c[at + 3],
      nx = c[at + 4],
      ny = c[at + 5];
    const p = at + FIRST_POINT,
      q = p + POINT,
      points = c[at + 8];
    let ax = v[a],
      ay = v[a + 1],
      aw = v[a + 2],
      bx = v[b],
      by = v[b + 1],
      bw = v[b + 2];

    for (let side = 0, r = p; side < points; side++, r += POINT) {
      const along =
        (bx - bw * c[r + 3] - ax + aw * c[r + 1]) * ny - (by + bw * c[r + 2] - ay - aw * c[r]) * nx;
      const most = c[at + 6] * c[r + 4];
      const wanted = c[r + 5] - c[r + 7] * (along - c[at + 7]);
      const total = wanted < -most ? -most : wanted > most ? most : wanted;
      const px = (total - c[r + 5]) * ny,
        py = (total - c[r + 5]) * -nx;
      c[r + 5] = total;
      ax -= mA * px;
      ay -= mA * py;
      aw -= iA * (c[r] * py - c[r + 1] * px);
      bx += mB * px;
      by += mB * py;
      bw += iB * (c[r + 2] * py - c[r + 3] * px);
    }

    const closing =
      (bx - bw * c[p + 3] - ax + aw * c[p + 1]) * nx + (by + bw * c[p + 2] - ay - aw * c[p]) * ny - c[p + 8];
    if (points === 1) {
      const total = Math.max(c[p + 4] - c[p + 6] * closing, 0);
      const px = (total - c[p + 4]) * nx,
        py = (total - c[p + 4]) * ny;
      c[p + 4] = total;
      ax -= mA * px;
      ay -= mA * py;
      aw -= iA * (c[p] * py - c[p + 1] * px);
      bx += mB * px;
      by += mB * py;
      bw += iB * (c[p + 2] * py - c[p + 3] * px);
    } else {
      const other =
        (bx - bw * c[q + 3] - ax + aw * c[q + 1]) * nx +
        (by + bw * c[q + 2] - ay - aw * c[q]) * ny -
        c[q + 8];
      const b1 = closing - (c[at + 9] * c[p + 4] + c[at + 10] * c[q + 4]);
      const b2 = other - (c[at + 10] * c[p + 4] + c[at + 11] * c[q + 4]);
      // The first case that holds: both points push, the first alone, the second alone, or neither.
      let x1 = -(c[at + 12] * b1 + c[at + 13] * b2),
        x2 = -(c[at + 13] * b1 + c[at + 14] * b2);
      let holds = x1 >= 0 && x2 >= 0;
      if (!holds) {
        x1 = -c[p + 6] * b1;
        x2 = 0;
        holds = x1 >= 0 && c[at + 10] * x1 + b2 >= 0;
      }
      if (!holds) {
        x1 = 0;
        x2 = -c[q + 6] * b2;
        holds = x2 >= 0 && c[at + 10] * x2 + b1 >= 0;
      }
      if (!holds) {
        x2 = 0;
        holds = b1 >= 0 && b2 >= 0;
      }
      if (holds) {
        const px = (x1 - c[p + 4]) * nx,
          py = (x1 - c[p + 4]) * ny,
          qx = (x2 - c[q + 4]) * nx,
          qy = (x2 - c[q + 4]) * ny;
        c[p + 4] = x1;
        c[q + 4] = x2;
        ax = -mA * px - mA * qx + ax;
        ay = -mA * py - mA * qy + ay;
        aw -= iA * (c[p] * py - c[p + 1] * px + (c[q] * qy - c[q + 1] * qx));
        bx = mB * px + mB * qx + bx;
        by = mB * py + mB * qy + by;
        bw += iB * (c[p + 2] * py - c[p + 3] * px + (c[q + 2] * qy - c[q + 3] * qx));
      }
    }
    v[a] = ax;
    v[a + 1] = ay;
    v[a + 2] = aw;
    v[b] = bx;
    v[b + 1] = by;
    v[b + 2] = bw;
  }
}
