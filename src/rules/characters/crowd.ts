// Keeps walking enemies apart by steering. Each gives way only to those ahead of it, so no pressure
// builds up from behind, and two never block each other in a door.
import { length, type Point } from '../../math/point.js';
import { rotate } from '../../math/pose.js';

/** `x` and `y` are the velocity that it wants, in px/s, and `atX` and `atY` its place. The lower `rank` is ahead. */
export type Walker = Point & Record<'id' | 'atX' | 'atY' | 'rank' | 'radius' | 'topSpeed', number>;

/** Walkers keep this many times the sum of their radii between their centres. */
const SPACING = 1.075;
/** Per second: how quickly a lack of room is made up, or a gap closed. */
const EASE = 10;
/** Walkers start to brake this many spacings apart. */
const SIGHT = 1.25;
/** Radians. Turning by this for each id spreads walkers that stand on one spot. */
const GOLDEN_ANGLE = 2.399963;

function isAhead(a: Walker, b: Walker): boolean {
  return a.rank < b.rank || (a.rank === b.rank && a.id < b.id);
}

/** The unit vector towards a leader, and the px/s at which a walker may go that way. */
type Limit = Point & { speed: number };

function limitOf(walker: Walker, dx: number, dy: number, spacing: number): Limit {
  const apart = length(dx, dy);
  const speed = (apart - spacing) * EASE;
  if (apart > 0) return { x: dx / apart, y: dy / apart, speed };
  const { x, y } = rotate({ x: 1, y: 0 }, walker.id * GOLDEN_ANGLE);
  return { x, y, speed };
}

/** Returns whether it had to. */
function giveWay(walker: Walker, limit: Limit): boolean {
  const excess = walker.x * limit.x + walker.y * limit.y - limit.speed;
  if (excess <= 0) return false;
  walker.x -= excess * limit.x;
  walker.y -= excess * limit.y;
  return true;
}

/** A hash grid in two flat arrays: the first walker of each bucket, and the next of each walker, by index. */
type Buckets = { first: number[]; next: number[] };

function bucketOf({ first }: Buckets, column: number, row: number): number {
  return (column + Math.imul(row, 0x9e3779b1)) & (first.length - 1);
}

function sortIntoBuckets(walkers: Walker[], cell: number): Buckets {
  const first = new Array<number>(1 << (33 - Math.clz32(walkers.length))).fill(-1);
  const buckets: Buckets = { first, next: [] };
  for (let at = 0; at < walkers.length; at++) {
    const bucket = bucketOf(buckets, Math.floor(walkers[at].atX / cell), Math.floor(walkers[at].atY / cell));
    buckets.next.push(first[bucket]);
    first[bucket] = at;
  }
  return buckets;
}

/** Changes the walkers' velocities so that they stay apart. */
export function keepApart(walkers: Walker[]): void {
  const widest = walkers.reduce((most, { radius }) => Math.max(most, radius), 0);
  const cell = 2 * widest * SPACING * SIGHT;
  const buckets = sortIntoBuckets(walkers, cell);
  const { first, next } = buckets;
  const limits: Limit[] = [];
  for (const walker of walkers) {
    const column = Math.floor(walker.atX / cell) | 0;
    const row = Math.floor(walker.atY / cell) | 0;
    let count = 0;
    let follows = false;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        for (let at = first[bucketOf(buckets, column + across, row + down)]; at >= 0; at = next[at]) {
          const leader = walkers[at];
          if (!isAhead(leader, walker)) continue;
          follows = true;
          const dx = leader.atX - walker.atX;
          const dy = leader.atY - walker.atY;
          const spacing = (walker.radius + leader.radius) * SPACING;
          if (length(dx, dy) < spacing * SIGHT) limits[count++] = limitOf(walker, dx, dy, spacing);
        }
      }
    }
    // Giving way to one leader can turn a walker towards another, so it goes round them a few times.
    for (let round = 0, turned = true; round < 3 && turned; round++) {
      turned = false;
      for (let at = 0; at < count; at++) turned = giveWay(walker, limits[at]) || turned;
    }
    const speed = length(walker.x, walker.y);
    const { topSpeed, radius } = walker;
    // Standing quite still lets planck put a waiting crowd to sleep.
    const factor =
      speed > topSpeed ? topSpeed / speed : speed < (2 * radius * SPACING) / 20 && follows ? 0 : 1;
    walker.x *= factor;
    walker.y *= factor;
  }
}
