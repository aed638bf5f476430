// The search as the app drives it, a stint at a time. The worker and the page run this same code.
import type { Point } from '../../math/point.js';
import { MAX_BUDGET } from '../../route/budget.js';
import {
  type RouteOptions,
  type RouteProgress,
  type RouteResult,
  searchRoute,
} from '../../route/find-route.js';
import type { Scene } from '../../scene/scene.js';

export type Job = Pick<RouteOptions, 'rules' | 'actions' | 'grab'> & { scene: Scene };

/** A stint ends after `time` milliseconds, or once the whole search has played `until` ticks. */
export type Stint = { time: number; until: number };

/** How things stand after a stint. Only the first report after a route is found has its `recording`. */
export type Report = Pick<RouteProgress, 'cellSize' | 'missed' | 'nearest' | 'ticks' | 'recording'> & {
  /** The middles of the squares that no earlier report had. */
  entered: Point[];
  /** Set when the search can go no further. */
  ended?: RouteResult['ended'];
};

/** Ticks between two looks at the clock. One tick of a game's own rules may take any time. */
const SLICE = { stock: 10, rules: 1 };

/** The caller keeps the budget, so that a longer search goes on from where the last one stopped. */
export function createSearcher({ scene, ...game }: Job): (stint: Stint) => Report {
  const slices = searchRoute(
    scene,
    { ...game, explore: true, budget: MAX_BUDGET },
    SLICE[game.rules?.length ? 'rules' : 'stock'],
  );
  let squaresReported = 0;
  let isRouteReported = false;
  return ({ time, until }) => {
    const deadline = performance.now() + time;
    let slice = slices.next();
    while (!slice.done && slice.value.ticks < until && performance.now() < deadline) slice = slices.next();
    const { cellSize, missed, nearest, ticks, reached } = slice.value;
    const entered = reached.slice(squaresReported);
    const recording = isRouteReported ? undefined : slice.value.recording;
    squaresReported = reached.length;
    isRouteReported ||= !!recording;
    const ended = slice.done ? slice.value.ended : undefined;
    return { cellSize, missed, nearest, ticks, entered, recording, ended };
  };
}
