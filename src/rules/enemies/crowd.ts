// Keeps walking enemies apart by steering. Each gives way only to those ahead of it, so no pressure
// builds up from behind, and two never block each other in a door.
import { length, type Point } from '../../math/point.js';
import { rotate } from '../../math/pose.js';

/** The lower `group`, and within one the lower `rank`, is ahead. The velocity, in px/s, is what it wants. */
export type Walker = Point & { id: number; group: number; rank: number; vx: number; vy: number };

/** Per second: how quickly a lack of room is made up, or a gap closed. */
const EASE = 10;
/** Walkers start to brake this many spacings apart. */
const SIGHT = 1.25;
/** Radians. Turning by this for each id spreads walkers that stand on one spot. */
const GOLDEN_ANGLE = 2.399963;

function isAhead(a: Walker, b: Walker): boolean {
  if (a.group !== b.group) return a.group < b.group;
  return a.rank < b.rank || (a.rank === b.rank && a.id < b.id);
}

function giveWay(walker: Walker, leader: Walker, spacing: number): void {
  let dx = leader.x - walker.x;
  let dy = leader.y - walker.y;
  const apart = length(dx, dy);
  if (apart >= spacing * SIGHT) return;
  if (apart === 0) ({ x: dx, y: dy } = rotate({ x: 1, y: 0 }, walker.id * GOLDEN_ANGLE));
  const ux = dx / (apart || 1);
  const uy = dy / (apart || 1);
  const allowed = (apart - spacing) * EASE;
  const excess = walker.vx * ux + walker.vy * uy - allowed;
  if (excess <= 0) return;
  walker.vx -= excess * ux;
  walker.vy -= excess * uy;
}

/** Changes the walkers' velocities so that their centres stay `spacing` pixels apart. */
export function keepApart(walkers: Walker[], spacing: number, topSpeed: number): void {
  const cell = spacing * SIGHT;
  // A hash grid in two flat arrays: the first walker of each bucket, and the next of each walker.
  const mask = (1 << (33 - Math.clz32(walkers.length))) - 1;
  const first = new Int32Array(mask + 1).fill(-1);
  const next = new Int32Array(walkers.length);
  const bucketOf = (column: number, row: number): number => (column + Math.imul(row, 0x9e3779b1)) & mask;
  walkers.forEach(({ x, y }, at) => {
    const bucket = bucketOf(Math.floor(x / cell), Math.floor(y / cell));
    next[at] = first[bucket];
    first[bucket] = at;
  });

  const leaders: Walker[] = [];
  for (const walker of walkers) {
    const column = Math.floor(walker.x / cell);
    const row = Math.floor(walker.y / cell);
    let count = 0;
    for (let near = 0; near < 9; near++) {
      const bucket = bucketOf(column + (near % 3) - 1, row + ((near / 3) | 0) - 1);
      for (let at = first[bucket]; at >= 0; at = next[at])
        if (isAhead(walkers[at], walker)) leaders[count++] = walkers[at];
    }
    // Giving way to one leader can turn a walker towards another, so it goes round them a few times.
    for (let round = 0; round < 3; round++)
      for (let at = 0; at < count; at++) giveWay(walker, leaders[at], spacing);
    const speed = length(walker.vx, walker.vy);
    // Standing quite still lets planck put a waiting crowd to sleep.
    const factor = speed > topSpeed ? topSpeed / speed : speed < spacing / 20 && count ? 0 : 1;
    walker.vx *= factor;
    walker.vy *= factor;
  }
}
