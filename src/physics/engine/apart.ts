// Most swept pairs only rest on each other or pass by. Showing that is far cheaper than a search for their impact.
import { Settings } from 'planck';
import type { Proxy } from './parts.js';

/** Metres: the most that turning has moved any of its corners in this step. */
function swingOf({ body, corners }: Proxy): number {
  const { a, a0, localCenter } = body.m_sweep;
  if (a === a0) return 0;
  let arm = 0;
  for (const { x, y } of corners)
    arm = Math.max(arm, Math.abs(x - localCenter.x) + Math.abs(y - localCenter.y));
  return arm * Math.abs(a - a0);
}

/** Whether the corners of `other` have stayed over `gap` outside some face of `own`, leaving their turns aside. */
function staysOutside(own: Proxy, other: Proxy, gap: number): boolean {
  const { p, q } = own.body.m_xf;
  const { p: otherP, q: otherQ } = other.body.m_xf;
  const ownSweep = own.body.m_sweep;
  const otherSweep = other.body.m_sweep;
  const movedX = otherSweep.c.x - otherSweep.c0.x - (ownSweep.c.x - ownSweep.c0.x);
  const movedY = otherSweep.c.y - otherSweep.c0.y - (ownSweep.c.y - ownSweep.c0.y);
  for (let face = 0; face < own.normals.length; face++) {
    const normal = own.normals[face];
    const x = q.c * normal.x - q.s * normal.y;
    const y = q.s * normal.x + q.c * normal.y;
    const level = normal.x * own.corners[face].x + normal.y * own.corners[face].y;
    const localX = otherQ.c * x + otherQ.s * y;
    const localY = otherQ.c * y - otherQ.s * x;
    let lowest = Infinity;
    for (const corner of other.corners) lowest = Math.min(lowest, localX * corner.x + localY * corner.y);
    const height = x * (otherP.x - p.x) + y * (otherP.y - p.y) + lowest - level;
    if (height - Math.max(x * movedX + y * movedY, 0) > gap) return true;
  }
  return false;
}

/** True only if planck's time of impact would find none. That counts an overlap of three slops as one. */
export function staysApart(a: Proxy, b: Proxy): boolean {
  const slop = Settings.linearSlop;
  const gap = Math.max(slop, a.radius + b.radius - 3 * slop) + slop / 2 + swingOf(a) + swingOf(b);
  return staysOutside(a, b, gap) || staysOutside(b, a, gap);
}
