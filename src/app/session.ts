import type { SimEvent } from '../sim/events.js';
import { TICK } from '../sim/tick.js';
import { emptyTape, MAX_TICKS, type Tape } from '../replay/tape.js';
import { Timeline } from '../replay/timeline.js';
import type { Scene } from '../scene/scene.js';
import type { Input } from '../sim/input.js';
import type { Simulation } from '../rules/simulation.js';
import type { Moment } from '../sim/snapshot.js';
import { snapshotOfScene } from '../rules/readings.js';

/** Milliseconds of ticking after which a frame gives up on the rest, so that the page stays responsive. */
const TICK_BUDGET = 12;
/** Milliseconds a frame for playing up to a tick that is not in memory. */
const SEEK_BUDGET = 40;
/** Rounding must not put off a tick that is just due. */
const DUE = 1 - 1e-6;

/** Runs a scene against the clock. */
export class Session {
  paused = false;
  /** While true, the scene itself is shown and nothing runs. */
  editing = false;
  /** Simulated seconds a second. */
  speed = 1;
  timeline!: Timeline;
  moment!: Moment;
  /** Whether the run is a recording that was opened, and has not been taken over. */
  watching = false;
  /** A tick that is being played up to. */
  seeking?: number;
  /** Running totals: ticks played, the milliseconds that they took, and ticks given up on. */
  readonly work = { ticks: 0, time: 0, dropped: 0 };
  /** Ticks that are owed, up to one. */
  #owed = 0;

  constructor(public scene: Scene) {
    this.start(scene);
  }

  get simulation(): Simulation {
    return this.timeline.simulation;
  }

  /** With a tape, plays that instead of taking input. */
  start(scene: Scene, tape?: Tape): void {
    this.timeline = new Timeline(tape ?? emptyTape(scene));
    this.scene = scene;
    this.watching = !!tape;
    this.seek(0);
  }

  /** Takes a changed scene without restarting. */
  revise(scene: Scene): void {
    this.scene = scene;
    if (!this.editing) return;
    const now = snapshotOfScene(scene);
    this.moment = { before: now, now, share: 1 };
  }

  seek(tick: number): void {
    const { timeline } = this;
    timeline.seek(tick);
    this.seeking =
      timeline.cursor < Math.min(tick, timeline.length) ? Math.min(tick, timeline.length) : undefined;
    const now = timeline.frame.snapshot;
    this.moment = { before: now, now, share: 1 };
    this.#owed = 0;
  }

  takeOver(): void {
    this.timeline.takeOver();
    this.watching = false;
    this.seeking = undefined;
  }

  /** Runs the ticks that `dt` seconds make due. */
  advance(dt: number, nextInput: () => Input): SimEvent[] {
    const started = performance.now();
    const events: SimEvent[] = [];
    if (this.editing) return events;
    if (this.seeking !== undefined) {
      while (this.timeline.cursor < this.seeking && performance.now() - started < SEEK_BUDGET)
        this.step(nextInput);
      this.seek(this.seeking);
      return events;
    }
    if (this.paused) return events;
    this.#owed += (dt * this.speed) / TICK;
    while (this.#owed >= DUE && !this.paused) {
      events.push(...this.step(nextInput));
      const skipped = performance.now() - started > TICK_BUDGET ? Math.max(Math.floor(this.#owed) - 1, 0) : 0;
      this.#owed -= 1 + skipped;
      this.work.dropped += skipped;
    }
    if (!this.paused) this.moment = { ...this.moment, share: Math.max(this.#owed, 0) };
    else this.#owed = 0;
    return events;
  }

  /** One tick. At the end of an opened recording, or of a full one, it pauses instead. */
  step(nextInput: () => Input): SimEvent[] {
    const { timeline, work } = this;
    if (timeline.isLive && (this.watching || timeline.cursor >= MAX_TICKS)) {
      this.paused = true;
      return [];
    }
    const started = performance.now();
    const events = timeline.forward(nextInput);
    work.time += performance.now() - started;
    work.ticks++;
    this.moment = { before: this.moment.now, now: timeline.frame.snapshot, share: 1 };
    return events;
  }
}
