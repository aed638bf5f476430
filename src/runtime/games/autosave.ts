import { FlingboxError } from '../../error.js';
import type { Input, PlayerInput } from '../../rules/input.js';
import type { PlainRun } from '../run.js';
import type { Runtime } from '../runtime.js';
import type { Progress } from './progress.js';
import { SaveSlot } from './save-slot.js';
import { savedGameOf } from './saved-game.js';

/** Milliseconds between saves during play, which are for a browser that crashes or is killed. */
const INTERVAL = 3000;
/** A large world is saved less often, so that saving takes at most this share of the time. */
const SHARE = 0.005;

/** How a saved game went on: from where it was, or from the start of a level that no longer fits the save. */
export type Resumed = 'exactly' | 'changed';

function isPressed({ move, jump, dash, fire, actions, grabs, launch }: PlayerInput): boolean {
  return !!(move?.x || move?.y || jump || dash || fire || actions || grabs?.length || launch);
}

function isPlaying(input: Input): boolean {
  return [input, ...(input.players ?? [])].some((player) => player && isPressed(player));
}

/** Keeps a game's progress in the browser. */
export class Autosave {
  readonly #slot: SaveSlot;
  /** The moment that was last saved. Undefined until the game has begun. */
  #last?: { run: PlainRun; tick: number; outcome?: string };
  #dueAt = 0;
  #wasPlayed = false;

  constructor(
    private readonly runtime: Runtime<PlainRun>,
    private readonly progress: Progress,
    name: string,
  ) {
    this.#slot = new SaveSlot(name, progress.levels);
    const { signal } = runtime.surface;
    const save = (): void => this.#save();
    for (const type of ['pagehide', 'blur']) window.addEventListener(type, save, { signal });
    document.addEventListener('visibilitychange', save, { signal });
    signal.addEventListener('abort', save);
  }

  /** Opens the saved game, if there is one. */
  async resume(): Promise<Resumed | undefined> {
    const saved = this.#slot.read();
    if (!saved) return undefined;
    const { place, bytes } = saved;
    let isOpen = false;
    try {
      await this.progress.open(place);
      isOpen = true;
      if (bytes) this.progress.restore(bytes);
      return 'exactly';
    } catch (error) {
      if (!(error instanceof FlingboxError)) throw error;
      // A loaded scene that today's rules cannot start in gives way to the level's own. If that fails too, the game does.
      if (!isOpen) await this.progress.open({ ...place, scene: undefined });
      return 'changed';
    }
  }

  /** Call once the game is open. Nothing is saved before, so a game that fails to start loses nothing. */
  begin(): void {
    this.#markSaved(0);
  }

  forget(): void {
    this.#slot.clear();
  }

  /** Call after each frame. */
  update(): void {
    const { run, simulation, isPaused } = this.runtime.session;
    if (!this.#last) return;
    this.#wasPlayed ||= !isPaused && isPlaying(run.input);
    const hasTurned = run !== this.#last.run || simulation.outcome !== this.#last.outcome;
    if (hasTurned || isPaused || performance.now() >= this.#dueAt) this.#save();
  }

  #save(): void {
    const { run, simulation } = this.runtime.session;
    if (!this.#last || (run === this.#last.run && simulation.tick === this.#last.tick)) return;
    const started = performance.now();
    this.#slot.write(savedGameOf(this.progress.place, this.progress.levels, simulation), this.#wasPlayed);
    this.#markSaved(performance.now() - started);
  }

  /** `cost` is in milliseconds. */
  #markSaved(cost: number): void {
    const { run, simulation } = this.runtime.session;
    this.#last = { run, tick: simulation.tick, outcome: simulation.outcome };
    this.#dueAt = performance.now() + Math.max(INTERVAL, cost / SHARE);
    this.#wasPlayed = false;
  }
}
