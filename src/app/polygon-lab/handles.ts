// What lies under a pointer in the lab.
import { distance, nearestOnSegment, type Point } from '../../math/point.js';
import { knobOf, type Pair, pivotOf, type Which } from './outline.js';

export type Tool = 'move' | 'corners' | 'remove';
/** An edge has the `index` of the corner that it starts at. */
export type Handle = { kind: 'knob' | 'grip' | 'corner' | 'edge'; which: Which; index: number; at: Point };

/** B is drawn on top, so it wins a tie. */
const ORDER = [1, 0] as const;

/** B has no grip, because a press anywhere moves it. */
export function moveHandles(pair: Pair): Handle[] {
  const knobs = ORDER.map((which): Handle => ({ kind: 'knob', which, index: 0, at: knobOf(pair[which]) }));
  return [...knobs, { kind: 'grip', which: 0, index: 0, at: pivotOf(pair[0]) }];
}

export function handleAt(pair: Pair, tool: Tool, point: Point, reach: number): Handle | undefined {
  const away = ({ at }: Handle): number => distance(at, point);
  const nearest = (handles: Handle[]): Handle | undefined =>
    handles
      .filter((handle) => away(handle) <= reach)
      .sort((a, b) => away(a) - away(b))
      .at(0);
  if (tool === 'move') return nearest(moveHandles(pair));
  const corners = ORDER.flatMap((which) =>
    pair[which].points.map((at, index): Handle => ({ kind: 'corner', which, index, at })),
  );
  const edgeFrom = (corner: Handle): Handle => {
    const { points } = pair[corner.which];
    const next = points[(corner.index + 1) % points.length];
    return { ...corner, kind: 'edge', at: nearestOnSegment(point, corner.at, next) };
  };
  return nearest(corners) ?? (tool === 'corners' ? nearest(corners.map(edgeFrom)) : undefined);
}
