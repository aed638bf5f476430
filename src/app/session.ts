import type { SimEvent } from '../actors/events.js';
import { TICK } from '../actors/stage.js';
import type { Scene } from '../scene/scene.js';
import type { Input } from '../sim/input.js';
import { Simulation } from '../sim/simulation.js';
import { type Moment, snapshotOfScene } from '../sim/snapshot.js';

/** Milliseconds of ticking after which a frame gives up on the rest, so that the page stays responsive. */
const TICK_BUDGET = 12;
/** Rounding must not put off a tick that is just due. */
const DUE = 1 - 1e-6;

/** Runs a scene against the clock. */
export class Session {
  paused = false;
  /** While true, the scene itself is shown and nothing runs. */
  editing = false;
  /** Simulated seconds a second. */
  speed = 1;
  simulation: Simulation;
  moment: Moment;
  /** Ticks that are owed, up to one. */
  #owed = 0;

  constructor(public scene: Scene) {
    this.simulation = new Simulation(scene);
    const now = this.simulation.snapshot();
    this.moment = { before: now, now, share: 1 };
  }

  start(scene: Scene): void {
    this.simulation = new Simulation(scene);
    this.scene = scene;
    const now = this.simulation.snapshot();
    this.moment = { before: now, now, share: 1 };
    this.#owed = 0;
  }

  /** Takes a changed scene without restarting. */
  revise(scene: Scene): void {
    this.scene = scene;
    if (!this.editing) return;
    const now = snapshotOfScene(scene);
    this.moment = { before: now, now, share: 1 };
  }

  /** Runs the ticks that `dt` seconds make due. */
  advance(dt: number, nextInput: () => Input): SimEvent[] {
    if (this.paused || this.editing) return [];
    const events: SimEvent[] = [];
    const deadline = performance.now() + TICK_BUDGET;
    this.#owed += (dt * this.speed) / TICK;
    while (this.#owed >= DUE) {
      events.push(...this.step(nextInput()));
      this.#owed = performance.now() > deadline ? (this.#owed - DUE) % DUE : this.#owed - 1;
    }
    this.moment = { ...this.moment, share: Math.max(this.#owed, 0) };
    return events;
  }

  step(input: Input): SimEvent[] {
    const events = this.simulation.step(input);
    this.moment = { before: this.moment.now, now: this.simulation.snapshot(), share: 1 };
    return events;
  }
}
