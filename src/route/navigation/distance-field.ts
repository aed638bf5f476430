import { Queue } from '../queue.js';
import { CELLS_AT_ONCE, type Work } from '../work.js';

/** By cell: the seconds to the nearest aim, and the cell to make for next, or -1. */
export type DistanceField = { seconds: Float32Array; next: Int32Array; longest: number };

/** Calls `visit` with each cell from which the player gets to this one, and the seconds that it takes. */
export type WaysInto = (cell: number, visit: (from: number, seconds: number) => void) => void;

/** Dijkstra's search, backwards from the aims. */
export function* distanceFieldOf(size: number, aims: number[], waysInto: WaysInto): Work<DistanceField> {
  const field = {
    seconds: new Float32Array(size).fill(Infinity),
    next: new Int32Array(size).fill(-1),
    longest: 0,
  };
  const { seconds, next } = field;
  const isDone = new Uint8Array(size);
  const queue = new Queue<number>();
  for (const aim of aims) {
    seconds[aim] = 0;
    queue.push(aim, 0);
  }
  let done = 0;
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    const to = cell;
    if (isDone[to]) continue;
    isDone[to] = 1;
    if (++done % CELLS_AT_ONCE === 0) yield;
    field.longest = seconds[to];
    waysInto(to, (from, more) => {
      const total = Math.fround(seconds[to] + more);
      if (total >= seconds[from]) return;
      seconds[from] = total;
      next[from] = to;
      queue.push(from, total);
    });
  }
  return field;
}
