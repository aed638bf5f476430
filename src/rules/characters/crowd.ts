// Keeps walking enemies apart by steering. Each gives way only to those ahead of it, so no pressure
// builds up from behind, and two never block each other in a door.
import { length, type Point } from '../../math/point.js';
import { cos, sin } from '../../math/trig.js';

/** Walkers keep this many times the sum of their radii between their centres. */
const SPACING = 1.075;
/** Per second: how quickly a lack of room is made up, or a gap closed. */
const EASE = 10;
/** Walkers start to brake this many spacings apart. */
const SIGHT = 1.25;
/** Radians. Turning by this for each id spreads walkers that stand on one spot. */
const GOLDEN_ANGLE = 2.399963;

/** Where each of a walker's numbers lies. They are packed, since each walker reads those of all its neighbours. */
const [X, Y, RANK, ID, RADIUS, TOP_SPEED, STRIDE] = [0, 1, 2, 3, 4, 5, 6];

/** Room for one tick's walkers. It keeps nothing from one tick to the next but its memory. */
export class Crowd {
  #count = 0;
  #widest = 0;
  #numbers = new Float64Array();
  /** The velocity that each wants, in px/s. */
  readonly #steps: Point[] = [];
  /** A hash grid: the first walker of each bucket, and the next of each walker. */
  #first = new Int32Array();
  #next = new Int32Array();
  /** For each of a walker's leaders: the unit vector towards it, and the px/s at which the walker may go that way. */
  readonly #limits: number[] = [];

  /** `most` is how many may be added. */
  begin(most: number): void {
    this.#count = this.#widest = 0;
    if (most <= this.#next.length) return;
    this.#next = new Int32Array(2 * most);
    this.#numbers = new Float64Array(2 * most * STRIDE);
  }

  /** The lower `rank` is ahead. Returns its velocity, which `keepApart` then changes. */
  add(id: number, { x, y }: Point, rank: number, radius: number, topSpeed: number, step: Point): Point {
    const numbers = this.#numbers;
    const at = this.#count * STRIDE;
    numbers[at + X] = x;
    numbers[at + Y] = y;
    numbers[at + RANK] = rank;
    numbers[at + ID] = id;
    numbers[at + RADIUS] = radius;
    numbers[at + TOP_SPEED] = topSpeed;
    this.#widest = Math.max(this.#widest, radius);
    const own = (this.#steps[this.#count++] ??= { x: NaN, y: NaN });
    own.x = step.x;
    own.y = step.y;
    return own;
  }

  keepApart(): void {
    const count = this.#count;
    if (count < 2) return;
    const numbers = this.#numbers;
    const cell = 2 * this.#widest * SPACING * SIGHT;
    const buckets = 1 << (33 - Math.clz32(count));
    if (this.#first.length !== buckets) this.#first = new Int32Array(buckets);
    this.#first.fill(-1);
    for (let walker = 0, at = 0; walker < count; walker++, at += STRIDE) {
      const bucket = this.#bucketOf(Math.floor(numbers[at + X] / cell), Math.floor(numbers[at + Y] / cell));
      this.#next[walker] = this.#first[bucket];
      this.#first[bucket] = walker;
    }
    for (let walker = 0; walker < count; walker++) this.#steer(walker, cell);
  }

  #bucketOf(column: number, row: number): number {
    return (column + Math.imul(row, 0x9e3779b1)) & (this.#first.length - 1);
  }

  #steer(walker: number, cell: number): void {
    const numbers = this.#numbers;
    const limits = this.#limits;
    const own = walker * STRIDE;
    const x = numbers[own + X];
    const y = numbers[own + Y];
    const rank = numbers[own + RANK];
    const id = numbers[own + ID];
    const column = Math.floor(x / cell) | 0;
    const row = Math.floor(y / cell) | 0;
    let used = 0;
    let follows = false;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        for (
          let other = this.#first[this.#bucketOf(column + across, row + down)];
          other >= 0;
          other = this.#next[other]
        ) {
          const at = other * STRIDE;
          if (numbers[at + RANK] > rank || (numbers[at + RANK] === rank && numbers[at + ID] >= id)) continue;
          const dx = numbers[at + X] - x;
          const dy = numbers[at + Y] - y;
          const apart = length(dx, dy);
          const spacing = (numbers[own + RADIUS] + numbers[at + RADIUS]) * SPACING;
          if (apart >= spacing * SIGHT) continue;
          follows = true;
          limits[used++] = apart > 0 ? dx / apart : cos(id * GOLDEN_ANGLE);
          limits[used++] = apart > 0 ? dy / apart : sin(id * GOLDEN_ANGLE);
          limits[used++] = (apart - spacing) * EASE;
        }
      }
    }
    const step = this.#steps[walker];
    // Giving way to one leader can turn a walker towards another, so it goes round them a few times.
    for (let round = 0, turned = follows; round < 3 && turned; round++) {
      turned = false;
      for (let at = 0; at < used; at += 3) {
        const excess = step.x * limits[at] + step.y * limits[at + 1] - limits[at + 2];
        if (excess <= 0) continue;
        step.x -= excess * limits[at];
        step.y -= excess * limits[at + 1];
        turned = true;
      }
    }
    const speed = length(step.x, step.y);
    const topSpeed = numbers[own + TOP_SPEED];
    // Standing quite still lets planck put a waiting crowd to sleep.
    const isCreeping = follows && speed < (2 * numbers[own + RADIUS] * SPACING) / 20;
    const factor = speed > topSpeed ? topSpeed / speed : isCreeping ? 0 : 1;
    step.x *= factor;
    step.y *= factor;
  }
}
