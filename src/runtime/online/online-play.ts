// A match on a screen. Only a game or a sandbox that plays online loads it.
import type { Camera } from '../../camera/camera.js';
import { FlingboxError } from '../../error.js';
import type { Match } from '../../online/index.js';
import type { Brush } from '../../render/art/brush.js';
import type { Outcome, SimEvent } from '../../rules/events.js';
import type { Input } from '../../rules/input.js';
import type { Simulation } from '../../rules/simulation.js';
import type { Moment } from '../../rules/snapshot.js';
import type { Runtime } from '../runtime.js';
import type { Remote } from '../session.js';
import { Easing } from './easing.js';
import { Hands } from './hands.js';

/** Milliseconds. A shorter break in the connection, or a shorter look at another tab, gets no message. */
const BRIEF = 1000;
/** Milliseconds for which the message about a hidden tab shows. */
const READING_TIME = 5000;

/** Takes the place of a session's own run, from its making until `leave`. */
export class OnlinePlay implements Remote {
  moment?: Moment;
  /** Undefined while a scene that was asked for has yet to start. */
  exact?: Moment;
  #easing = new Easing();
  readonly #hands = new Hands();
  readonly #lifetime = new AbortController();
  #statusSince = 0;
  #hiddenSince?: number;
  #backSince = -Infinity;

  /** `onError` hears of an input that the match refuses, and once of what has closed it. */
  constructor(
    private readonly runtime: Runtime,
    readonly match: Match,
    private readonly onError: (error: Error) => void,
  ) {
    const { session, controls, surface } = runtime;
    session.remote = this;
    // One person plays on each screen.
    controls.seats = undefined;
    controls.keyboard.sharedCodes = [];
    this.#begin();
    match.on('scene', () => this.#begin());
    match.on('status', () => {
      this.#statusSince = performance.now();
      // After the frame, since whoever hears of it may change the scene.
      const { error } = match;
      if (error) queueMicrotask(() => onError(error));
    });
    surface.signal.addEventListener('abort', () => this.leave(), { signal: this.signal });
    document.addEventListener('visibilitychange', () => this.#noticeHiding(), { signal: this.signal });
  }

  /** Aborts on leaving. */
  get signal(): AbortSignal {
    return this.#lifetime.signal;
  }

  get simulation(): Simulation | undefined {
    return this.exact && this.match.simulation;
  }

  get outcome(): Outcome | undefined {
    return this.exact && this.match.outcome;
  }

  /** What the player should know of the connection just now, if anything. */
  get news(): string {
    const { status } = this.match;
    const now = performance.now();
    const lasts = now > this.#statusSince + BRIEF;
    if (status === 'reconnecting' && lasts) return 'The connection is lost. Trying to get back in…';
    if (status === 'syncing' && lasts) return 'Catching up with the others…';
    return now < this.#backSince + READING_TIME ? 'The match went on while this tab was hidden.' : '';
  }

  /** Shows the session's own run, standing still, until the match has started another scene. */
  awaitScene(): void {
    this.moment = this.exact = undefined;
  }

  /** Call once the cameras are there. A newcomer's player appears a moment later, beside the first. */
  lookAtOwnPlayer(): void {
    const { session, rig } = this.runtime;
    const start = session.scene.bodies.find(({ kind }) => kind === 'player');
    if (start && !session.players.length) rig.camera.snapTo(start);
  }

  advance(dt: number, nextInput: () => Input): SimEvent[] {
    const { match } = this;
    const { session, controls } = this.runtime;
    if (match.status === 'closed') return [];
    const isPlaying = session.isLive && !!this.exact;
    match.pointer = isPlaying
      ? (controls.pointerInput.holds.at(-1)?.place ?? controls.pointing.aim)
      : undefined;
    const [started, tick] = [performance.now(), match.simulation.tick];
    let events: SimEvent[];
    try {
      events = match.update(dt, isPlaying ? nextInput : {});
    } catch (error) {
      if (match.error) return [];
      if (!(error instanceof FlingboxError)) throw error;
      this.onError(error);
      return [];
    }
    session.work.time += performance.now() - started;
    session.work.ticks += Math.max(match.simulation.tick - tick, 0);
    this.#hands.update(
      match.peers.filter(({ slot }) => slot !== match.slot),
      dt,
    );
    if (!this.exact) return [];
    this.#easing.update(dt, match.corrections);
    this.#show();
    if (session.isEditing) return [];
    session.onTick?.(events, this.exact.now, true);
    return events;
  }

  draw(brush: Brush, camera: Camera): void {
    if (this.moment && !this.runtime.session.isEditing) this.#hands.draw(brush, camera, this.moment);
  }

  /** The session's own run shows again. Start it anew. */
  leave(): void {
    const { session } = this.runtime;
    this.match.leave();
    this.#lifetime.abort();
    if (session.remote !== this) return;
    session.remote = undefined;
    session.slots = [0];
  }

  #begin(): void {
    this.#easing = new Easing();
    this.#show();
  }

  #show(): void {
    const { session } = this.runtime;
    // Someone who was away for long may come back to another slot.
    if (session.slots.join() !== String(this.match.slot)) session.slots = [this.match.slot];
    this.exact = this.match.moment;
    this.moment = this.#easing.apply(this.exact);
  }

  #noticeHiding(): void {
    const now = performance.now();
    if (!document.hidden && now > (this.#hiddenSince ?? now) + BRIEF) this.#backSince = now;
    this.#hiddenSince = document.hidden ? now : undefined;
  }
}
