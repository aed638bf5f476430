import type { Point } from '../math/point.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';
import type { StopReason } from './search.js';

type Facts = {
  recording?: { ticks: number };
  ended: StopReason;
  nearest?: Point & { distance: number };
  ticks: number;
};

const pointText = ({ x, y }: Point): string => `${Math.round(x)}, ${Math.round(y)}`;

export function summaryOf(facts: Facts, to: string | Point | undefined, hasTarget: boolean): string {
  const { recording, ended, nearest, ticks } = facts;
  const way =
    to === undefined ? 'to win' : `to ${typeof to === 'string' ? JSON.stringify(to) : pointText(to)}`;
  const ranOut = `The search ran out of ${ended === 'places' ? 'places to try' : ended} after ${ticks} ticks.`;
  if (!hasTarget) return `This scene has nothing to win by. ${ranOut}`;
  if (recording) {
    const found = `Found a way ${way}, which takes ${(recording.ticks / TICKS_PER_SECOND).toFixed(1)} s.`;
    return ended === 'found' || ended === 'places' ? found : `${found} ${ranOut}`;
  }
  const near = nearest ? ` It came within ${Math.ceil(nearest.distance)} px, at ${pointText(nearest)}.` : '';
  return `Found no way ${way}. ${ranOut}${near} That does not prove that there is none.`;
}
