import clipping from 'polygon-clipping';
import { messageOf } from '../../error.js';
import { polygonsOverlap } from '../../geometry/overlap.js';
import { polygonContains, signedArea } from '../../geometry/polygon.js';
import { findOutlineFault, type OutlineFault } from '../../geometry/validity.js';
import type { Point } from '../../math/point.js';
import type { Pair } from './outline.js';

export type Verdict = {
  /** Of each outline. */
  faults: (OutlineFault | undefined)[];
  /** Both answers are missing while an outline has a fault. */
  exact?: boolean;
  shortcut?: boolean;
  /** The corners that lie in the other outline, which are all that the shortcut sees. */
  cornersInside: Point[];
  shared: Point[][];
  sharedArea: number;
  /** Why the shared region is unknown, if it is. */
  failure?: string;
};

/** What two outlines without holes share has no holes either, so each piece is one ring. */
function sharedBy(a: Point[], b: Point[]): Pick<Verdict, 'shared' | 'failure'> {
  const ringOf = (points: Point[]): [number, number][] => points.map(({ x, y }) => [x, y]);
  try {
    const pieces = clipping.intersection([ringOf(a)], [ringOf(b)]);
    return { shared: pieces.map(([ring]) => ring.map(([x, y]) => ({ x, y }))) };
  } catch (error) {
    // The clipper gives up on some edges that all but coincide. The two answers do not depend on it.
    return { shared: [], failure: messageOf(error) };
  }
}

export function judge([{ points: a }, { points: b }]: Pair): Verdict {
  const faults = [a, b].map(findOutlineFault);
  if (faults.some(Boolean)) return { faults, cornersInside: [], shared: [], sharedArea: 0 };
  const cornersInside = [
    ...a.filter((corner) => polygonContains(b, corner)),
    ...b.filter((corner) => polygonContains(a, corner)),
  ];
  const exact = polygonsOverlap(a, b);
  const { shared, failure } = exact ? sharedBy(a, b) : { shared: [] };
  const sharedArea = shared.reduce((sum, ring) => sum + Math.abs(signedArea(ring)), 0);
  return { faults, exact, shortcut: cornersInside.length > 0, cornersInside, shared, sharedArea, failure };
}
