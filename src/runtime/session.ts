import type { Camera } from '../camera/camera.js';
import { FlingboxError } from '../error.js';
import type { Brush } from '../render/art/brush.js';
import type { Rule } from '../rules/public/rule.js';
import { StepClock } from '../physics/step-clock.js';
import { snapshotOfScene } from '../rules/take-snapshot.js';
import type { Simulation } from '../rules/simulation.js';
import { outcomeOf, playersIn } from '../rules/readings.js';
import { MAX_PLAYERS } from '../scene/parts.js';
import type { Scene } from '../scene/scene.js';
import type { Outcome, SimEvent } from '../rules/events.js';
import type { Input } from '../rules/input.js';
import type { Moment, Snapshot } from '../rules/snapshot.js';
import { TICK } from '../sim/tick.js';
import { HitStop } from './hit-stop.js';
import type { Run, RunKind } from './run.js';

/** Milliseconds of ticking after which a frame gives up on the rest, so that the page stays responsive. */
const TICK_BUDGET = 12;
/** Milliseconds a frame for playing up to a tick that is not in memory. */
const SEEK_BUDGET = 40;
const ALL_SLOTS = Array.from({ length: MAX_PLAYERS }, (_, slot) => slot);

/**
 * `playing` is the user's own run, and `watching` is an opened recording that has not been taken over.
 * Either can be paused, and can be on its way to a `goal`, a tick that is not in memory.
 */
type Running = { name: 'playing' | 'watching'; paused: boolean; goal?: number };
/** While `editing`, the scene itself is shown and nothing runs. The run waits as it was `left`. */
type Mode = Readonly<Running | { name: 'editing'; left: Running }>;

/** A match with others. While it has a `moment`, that shows in place of the session's own run, which stands still. */
export type Remote = {
  readonly moment?: Moment;
  /** That moment without the easing of corrections. */
  readonly exact?: Moment;
  readonly simulation?: Simulation;
  /** Only once it is confirmed. */
  readonly outcome?: Outcome;
  /** For every frame. A match goes on while this screen is paused or edits, with nothing held. */
  advance(dt: number, nextInput: () => Input): SimEvent[];
  draw(brush: Brush, camera: Camera): void;
};

function stillAt(now: Snapshot): Moment {
  return { before: now, now, alpha: 1 };
}

/** Runs a scene against the clock. */
export class Session<R extends Run = Run> {
  /** Simulated seconds a second. */
  speed = 1;
  /** The slots that are played on this screen. The first gets the plain fields of the devices' input. */
  slots: readonly number[] = [0];
  /** Running totals: ticks played, the milliseconds that they took, and ticks given up on. */
  readonly work = { ticks: 0, time: 0, dropped: 0 };
  /** Hears of every tick that is played, also on the way to a goal. */
  onTick?: (events: SimEvent[], now: Snapshot, isLive: boolean) => void;
  onFailure?: (error: FlingboxError) => void;
  remote?: Remote;
  #mode: Mode = { name: 'playing', paused: false };
  #scene: Scene;
  #run: R;
  #moment: Moment;
  readonly #clock = new StepClock(TICK);
  #hitStop = new HitStop();

  /** The game's own `rules` count from the first `start`, since they may not suit the scene that stands in until then. */
  constructor(
    scene: Scene,
    private readonly runs: RunKind<R>,
    readonly rules: readonly Rule[] = [],
  ) {
    this.#scene = scene;
    this.#run = runs.start(scene, []);
    this.#moment = stillAt(this.#run.frame.snapshot);
  }

  get scene(): Scene {
    return this.#scene;
  }

  get run(): R {
    return this.#run;
  }

  get simulation(): Simulation {
    return this.remote?.simulation ?? this.#run.simulation;
  }

  /** How the game has ended, at the moment that shows. */
  get outcome(): Outcome | undefined {
    return this.remote ? this.remote.outcome : outcomeOf(this.#moment.now);
  }

  get moment(): Moment {
    return (!this.isEditing && this.remote?.moment) || this.#moment;
  }

  /** The slots that the camera and the scoreboard are for. In an opened recording that is all of them. */
  get shownSlots(): readonly number[] {
    return this.isWatching ? ALL_SLOTS : this.slots;
  }

  /** The players of those slots, as they show. */
  get players(): Snapshot['players'] {
    return playersIn(this.moment.now, this.shownSlots);
  }

  get isEditing(): boolean {
    return this.#mode.name === 'editing';
  }

  get isWatching(): boolean {
    return this.#mode.name === 'watching';
  }

  get isPaused(): boolean {
    return this.#mode.name !== 'editing' && this.#mode.paused;
  }

  /** Whether what shows was recorded, in an opened recording or after a rewind, so that input has no effect. */
  get isReplaying(): boolean {
    return this.isWatching || (!this.isEditing && !this.#run.isLive);
  }

  /** Whether ticks that take input are running. What is pressed at other times must not act later. */
  get isLive(): boolean {
    return !this.isEditing && !this.isPaused && !this.isReplaying;
  }

  /** The tick that is being played up to. */
  get goal(): number | undefined {
    return this.#mode.name === 'editing' ? undefined : this.#mode.goal;
  }

  /** From any mode to playing a new run, or to watching `recorded`. A pause lasts. */
  start(scene: Scene, recorded?: R): void {
    this.#run = recorded ?? this.runs.start(scene, this.rules);
    this.#scene = scene;
    this.#mode = { name: recorded ? 'watching' : 'playing', paused: this.isPaused };
    this.#hitStop = new HitStop();
    this.seek(0);
  }

  /** From any mode to editing. */
  edit(): void {
    if (this.#mode.name !== 'editing') this.#mode = { name: 'editing', left: this.#mode };
    this.revise(this.#scene);
  }

  /** From editing back to the run, as it was left. */
  returnToRun(): void {
    if (this.#mode.name === 'editing') this.#mode = this.#mode.left;
    this.#moment = stillAt(this.#run.frame.snapshot);
  }

  pause(): void {
    this.#changeRunning({ paused: true });
  }

  resume(): void {
    this.#changeRunning({ paused: false });
  }

  /** Stops the ticks for at least this long, and loses no input. A pause does not count towards it. */
  freeze(seconds: number): void {
    this.#hitStop.left = Math.max(this.#hitStop.left, seconds);
  }

  /** Pauses, gives up any goal, and tells why. */
  fail(error: FlingboxError): void {
    this.#changeRunning({ paused: true, goal: undefined });
    this.onFailure?.(error);
  }

  /** From watching, or from a rewind, to playing on from the cursor. */
  takeOver(): void {
    this.#run.takeOver?.();
    this.#changeRunning({ name: 'playing', goal: undefined });
  }

  /** What cannot be reached at once becomes the goal. */
  seek(tick: number): void {
    const run = this.#run;
    run.seek?.(tick);
    const goal = Math.min(tick, run.length);
    this.#changeRunning({ goal: run.cursor < goal ? goal : undefined });
    this.#moment = stillAt(run.frame.snapshot);
    this.#clock.reset();
  }

  /** Takes a changed scene without restarting. */
  revise(scene: Scene): void {
    this.#scene = scene;
    if (this.isEditing) this.#moment = stillAt(snapshotOfScene(scene));
  }

  /** Runs the ticks that `dt` seconds make due. */
  advance(dt: number, nextInput: () => Input): SimEvent[] {
    const mode = this.#mode;
    if (this.remote) return this.remote.advance(dt, nextInput);
    if (mode.name === 'editing') return [];
    if (mode.goal === undefined) return mode.paused ? [] : this.#runDueTicks(dt, nextInput);
    this.#playTowards(mode.goal, nextInput);
    return [];
  }

  /** One tick. At the end of an opened recording, or of a full one, or if a rule throws, it pauses instead. */
  step(nextInput: () => Input): SimEvent[] {
    const run = this.#run;
    if (run.isLive && (this.isWatching || run.isFull)) {
      this.pause();
      return [];
    }
    const started = performance.now();
    const { isLive } = run;
    let events: SimEvent[];
    try {
      events = run.forward(nextInput);
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      this.fail(error);
      return [];
    }
    this.work.time += performance.now() - started;
    this.work.ticks++;
    this.#moment = { before: this.#moment.now, now: run.frame.snapshot, alpha: 1 };
    this.onTick?.(events, this.#moment.now, isLive);
    return events;
  }

  #changeRunning(change: Partial<Running>): void {
    if (this.#mode.name !== 'editing') this.#mode = { ...this.#mode, ...change };
  }

  #playTowards(goal: number, nextInput: () => Input): void {
    const started = performance.now();
    while (this.goal && this.#run.cursor < goal && performance.now() - started < SEEK_BUDGET)
      this.step(nextInput);
    this.seek(this.goal ?? this.#run.cursor);
  }

  #runDueTicks(dt: number, nextInput: () => Input): SimEvent[] {
    const started = performance.now();
    const events: SimEvent[] = [];
    while (this.#run.catchUp?.()) if (performance.now() - started > SEEK_BUDGET) return events;
    const hitStop = this.#hitStop;
    if (hitStop.left > 0) {
      hitStop.wait(dt, nextInput());
      // The picture moves up to the tick of the hit, and goes on from there.
      this.#moment = stillAt(this.#moment.now);
      return events;
    }
    this.#clock.add(dt * this.speed);
    while (!this.isPaused && this.#clock.take()) {
      // A tick can have more events than a call can take arguments.
      for (const event of this.step(() => hitStop.take() ?? nextInput())) events.push(event);
      if (performance.now() - started > TICK_BUDGET) this.work.dropped += this.#clock.skip();
    }
    if (this.isPaused) this.#clock.reset();
    else this.#moment = { ...this.#moment, alpha: this.#clock.alpha };
    return events;
  }
}
