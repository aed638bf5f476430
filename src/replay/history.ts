import type { SimEvent } from '../rules/events.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';
import type { Snapshot } from '../rules/snapshot.js';

/** One tick as it can be shown again. */
export type Frame = { snapshot: Snapshot; events: SimEvent[] };

const MEGABYTE = 1024 * 1024;
/** A minute is kept if it fits in `most` bytes, which it does up to about 1,500 bodies, and more if it fits in `spare`. */
const BUDGET = { ticks: 60 * TICKS_PER_SECOND, spare: 24 * MEGABYTE, most: 192 * MEGABYTE };
/** Rough sizes in bytes: of a frame's own objects, an event, a member of a cast, and an entry in a changed scene's lists. */
const BYTES = { frame: 700, event: 120, member: 50, listed: 8 };

/** The latest frames of a run, in bounded memory. */
export class History {
  bytes = 0;
  readonly #frames: (Frame & { bytes: number })[] = [];

  get first(): number {
    return this.#frames[0].snapshot.tick;
  }

  get last(): number {
    return this.first + this.#frames.length - 1;
  }

  at(tick: number): Frame {
    return this.#frames[tick - this.first];
  }

  add(frame: Frame): void {
    const before = this.#frames.at(-1)?.snapshot;
    const { pages, cast, scene } = frame.snapshot;
    const own =
      pages.reduce((sum, page, at) => sum + (page === before?.pages[at] ? 0 : page.byteLength), 0) +
      (cast === before?.cast ? 0 : cast.length * BYTES.member) +
      (scene === before?.scene ? 0 : (scene.bodies.length + scene.joints.length) * BYTES.listed);
    const bytes = BYTES.frame + frame.events.length * BYTES.event + own;
    this.#frames.push({ ...frame, bytes });
    this.bytes += bytes;
    while (
      this.#frames.length > 2 &&
      this.bytes > (this.#frames.length > BUDGET.ticks + 1 ? BUDGET.spare : BUDGET.most)
    ) {
      this.bytes -= this.#frames.shift()?.bytes ?? 0;
    }
  }

  dropAfter(tick: number): void {
    for (const { bytes } of this.#frames.splice(tick - this.first + 1)) this.bytes -= bytes;
  }
}
