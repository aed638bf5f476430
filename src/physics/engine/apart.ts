// Most swept pairs only rest on each other or pass by. Showing that is far cheaper than a search for their impact.
import type { Proxy } from './parts.js';
import { CIRCLE } from './piece.js';
import { TOLERANCES } from './tolerances.js';

/** Metres: the most that turning has moved any of its corners in this step. */
function swingOf({ body, outline }: Proxy): number {
  const { a, a0, localCenter } = body.m_sweep;
  if (a === a0) return 0;
  let arm = 0;
  for (let at = 0; at < outline.length; at += 4)
    arm = Math.max(arm, Math.abs(outline[at] - localCenter.x) + Math.abs(outline[at + 1] - localCenter.y));
  return arm * Math.abs(a - a0);
}

/** Whether the corners of `other` have stayed over `gap` outside some face of `own`, leaving their turns aside. */
function staysOutside(own: Proxy, other: Proxy, gap: number): boolean {
  if (own.kind === CIRCLE) return false;
  const { p, q } = own.body.m_xf;
  const { p: otherP, q: otherQ } = other.body.m_xf;
  const ownSweep = own.body.m_sweep;
  const otherSweep = other.body.m_sweep;
  const movedX = otherSweep.c.x - otherSweep.c0.x - (ownSweep.c.x - ownSweep.c0.x);
  const movedY = otherSweep.c.y - otherSweep.c0.y - (ownSweep.c.y - ownSweep.c0.y);
  const { outline: faces } = own;
  const { outline: corners } = other;
  for (let face = 0; face < faces.length; face += 4) {
    const x = q.c * faces[face + 2] - q.s * faces[face + 3];
    const y = q.s * faces[face + 2] + q.c * faces[face + 3];
    const level = faces[face + 2] * faces[face] + faces[face + 3] * faces[face + 1];
    const localX = otherQ.c * x + otherQ.s * y;
    const localY = otherQ.c * y - otherQ.s * x;
    let lowest = Infinity;
    for (let at = 0; at < corners.length; at += 4)
      lowest = Math.min(lowest, localX * corners[at] + localY * corners[at + 1]);
    const height = x * (otherP.x - p.x) + y * (otherP.y - p.y) + lowest - level;
    if (height - Math.max(x * movedX + y * movedY, 0) > gap) return true;
  }
  return false;
}

/** True only if planck's time of impact would find none. That counts an overlap of three slops as one. */
export function staysApart(a: Proxy, b: Proxy): boolean {
  const slop = TOLERANCES.linearSlop;
  const gap = Math.max(slop, a.radius + b.radius - 3 * slop) + slop / 2 + swingOf(a) + swingOf(b);
  return staysOutside(a, b, gap) || staysOutside(b, a, gap);
}
