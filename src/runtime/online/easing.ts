import type { Correction } from '../../online/index.js';
import { Field, indexOf, type Moment, PAGE, type Snapshot, STRIDE } from '../../rules/snapshot.js';

/** Per second. A correction is half made up in 1.7 / RATE seconds. */
const RATE = 20;
/** World pixels, and radians. Less than this does not show. */
const UNSEEN = { x: 0.05, y: 0.05, angle: 0.002 };
const AXES = ['x', 'y', 'angle'] as const;

type Axes = Record<(typeof AXES)[number], number>;
/** How far from its true place a body is drawn, and how fast that changes. */
type Offset = { by: Axes; speed: Axes };

/** Draws a body that a rollback has moved where it was, and brings it to its place on a critically damped spring. */
export class Easing {
  readonly #offsets = new Map<number, Offset>();

  /** Call once a frame, with the corrections of that frame. */
  update(dt: number, corrections: readonly Correction[]): void {
    for (const correction of corrections) {
      const offset = this.#offsets.get(correction.id) ?? {
        by: { x: 0, y: 0, angle: 0 },
        speed: { x: 0, y: 0, angle: 0 },
      };
      for (const axis of AXES) offset.by[axis] -= correction[axis];
      offset.by.angle -= 2 * Math.PI * Math.round(offset.by.angle / (2 * Math.PI));
      this.#offsets.set(correction.id, offset);
    }
    const decay = Math.exp(-RATE * dt);
    for (const [id, { by, speed }] of this.#offsets) {
      for (const axis of AXES) {
        const pull = (speed[axis] + RATE * by[axis]) * dt;
        by[axis] = (by[axis] + pull) * decay;
        speed[axis] = (speed[axis] - RATE * pull) * decay;
      }
      const isOver = AXES.every((axis) => Math.abs(by[axis]) + Math.abs(speed[axis]) / RATE < UNSEEN[axis]);
      if (isOver) this.#offsets.delete(id);
    }
  }

  /** The moment as it is to show. */
  apply(moment: Moment): Moment {
    if (!this.#offsets.size) return moment;
    return { before: this.#shifted(moment.before), now: this.#shifted(moment.now), alpha: moment.alpha };
  }

  #shifted(snapshot: Snapshot): Snapshot {
    const pages = [...snapshot.pages];
    for (const [id, { by }] of this.#offsets) {
      const index = indexOf(snapshot, id);
      // Another's shot can take the id that one's own bullet was given by a guess.
      if (index === undefined || snapshot.cast[index].kind === 'bullet') continue;
      const page = Math.floor(index / PAGE);
      if (pages[page] === snapshot.pages[page]) pages[page] = pages[page].slice();
      for (const axis of AXES) pages[page][(index % PAGE) * STRIDE + Field[axis]] += by[axis];
    }
    return { ...snapshot, pages };
  }
}
