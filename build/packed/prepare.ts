// Works out what stays the same through a step's velocity iterations.
import {
  type Arrays,
  CIRCLES,
  CONTACT,
  FACE_OF_B,
  FIRST_POINT,
  found,
  locate,
  MANIFOLD,
  POINT,
} from './layout.js';

const EPSILON = 1e-9;
/** Two points that are worse conditioned than this are solved as one. */
const MAX_CONDITION = 1000;

/** Sets the contact's normal, and a point's arms. The point lies midway between the two surfaces. */
function placePoint(arrays: Arrays, index: number, point: number): void {
  const { bodies, contacts: c, manifolds, ends } = arrays;
  const m = index * MANIFOLD,
    at = index * CONTACT,
    p = at + FIRST_POINT + point * POINT;
  const flipped = manifolds[m] === FACE_OF_B ? 1 : 0;
  locate(arrays, index, point);
  const dx = found[4] - found[2],
    dy = found[5] - found[3];
  let nx = found[0],
    ny = found[1],
    reach = manifolds[m + 2 + flipped],
    from = 4;
  if (manifolds[m] === CIRCLES) {
    const squared = dx * dx + dy * dy;
    const isApart = squared > EPSILON * EPSILON;
    nx = isApart ? (1 / Math.sqrt(squared)) * dx : 1;
    ny = isApart ? (1 / Math.sqrt(squared)) * dy : 0;
    from = 2;
  } else reach -= dx * nx + dy * ny;
  const x = 0.5 * (found[from] + reach * nx) + 0.5 * (found[4] - manifolds[m + 3 - flipped] * nx),
    y = 0.5 * (found[from + 1] + reach * ny) + 0.5 * (found[5] - manifolds[m + 3 - flipped] * ny);
  c[at + 4] = flipped ? -nx : nx;
  c[at + 5] = flipped ? -ny : ny;
  c[p] = x - bodies[ends[2 * index] + 3];
  c[p + 1] = y - bodies[ends[2 * index] + 4];
  c[p + 2] = x - bodies[ends[2 * index + 1] + 3];
  c[p + 3] = y - bodies[ends[2 * index + 1] + 4];
}

/** How much a unit impulse along (x, y) at point `p` changes the speed that way at point `q`. */
function responseOf(c: Float64Array, at: number, p: number, q: number, x: number, y: number): number {
  return (
    c[at] +
    c[at + 2] +
    c[at + 1] * (c[p] * y - c[p + 1] * x) * (c[q] * y - c[q + 1] * x) +
    c[at + 3] * (c[p + 2] * y - c[p + 3] * x) * (c[q + 2] * y - c[q + 3] * x)
  );
}

function pairPoints(c: Float64Array, at: number): void {
  const p = at + FIRST_POINT,
    q = p + POINT;
  const k11 = responseOf(c, at, p, p, c[at + 4], c[at + 5]),
    k12 = responseOf(c, at, p, q, c[at + 4], c[at + 5]),
    k22 = responseOf(c, at, q, q, c[at + 4], c[at + 5]);
  const determinant = k11 * k22 - k12 * k12;
  if (!(k11 * k11 < MAX_CONDITION * determinant)) return void (c[at + 8] = 1);
  c[at + 9] = k11;
  c[at + 10] = k12;
  c[at + 11] = k22;
  c[at + 12] = (1 / determinant) * k22;
  c[at + 13] = -(1 / determinant) * k12;
  c[at + 14] = (1 / determinant) * k11;
}

/** Only a point that closes faster than `bounceSpeed` bounces. */
export function prepare(arrays: Arrays, index: number, restitution: number, bounceSpeed: number): void {
  const { bodies: v, contacts: c, ends } = arrays;
  const at = index * CONTACT,
    a = ends[2 * index],
    b = ends[2 * index + 1];
  for (let point = 0, p = at + FIRST_POINT; point < c[at + 8]; point++, p += POINT) {
    placePoint(arrays, index, point);
    const nx = c[at + 4],
      ny = c[at + 5];
    const normal = responseOf(c, at, p, p, nx, ny),
      tangent = responseOf(c, at, p, p, ny, -nx);
    const parting =
      nx * v[b] +
      ny * v[b + 1] +
      (nx * (-v[b + 2] * c[p + 3]) + ny * (v[b + 2] * c[p + 2])) -
      (nx * v[a] + ny * v[a + 1]) -
      (nx * (-v[a + 2] * c[p + 1]) + ny * (v[a + 2] * c[p]));
    c[p + 6] = normal > 0 ? 1 / normal : 0;
    c[p + 7] = tangent > 0 ? 1 / tangent : 0;
    c[p + 8] = parting < -bounceSpeed ? -restitution * parting : 0;
  }
  if (c[at + 8] === 2) pairPoints(c, at);
}
