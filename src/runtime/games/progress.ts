import { FlingboxError, messageOf } from '../../error.js';
import type { Match } from '../../online/index.js';
import type { Scene } from '../../scene/scene.js';
import type { Slingshot } from '../controls/slingshot.js';
import { isSlingshotGame } from '../handling.js';
import type { PlainRun } from '../run.js';
import type { Runtime } from '../runtime.js';
import type { Standing } from '../standing.js';

/** Ticks for which a level that is won still shows. */
const CELEBRATION = 90;

/** How far a game has got. `score` is what the levels before have brought. A `scene` stands in for the level's own. */
export type Place = { level: number; score: number; scene?: Scene };

export const FIRST_PLACE: Place = { level: 0, score: 0 };

/** Takes a game from level to level. */
export class Progress {
  place = FIRST_PLACE;
  /** Only in a level that is played with it. */
  slingshot?: Slingshot;
  /** What the game has told the camera to follow in this level. */
  followed?: number[];
  onLevel?: () => void;
  /** Only in a game that is played online. */
  match?: Match;
  /** The tick at which the next level is due, once this one is won. */
  #nextAt?: number;

  constructor(
    protected readonly runtime: Runtime<PlainRun>,
    readonly levels: readonly Scene[],
  ) {}

  /** Over all levels so far. */
  get score(): number {
    return this.place.score + this.runtime.session.simulation.score;
  }

  /** The run changes at once. Its ticks and its picture wait for the level's art. */
  async open(place: Place): Promise<void> {
    const { runtime } = this;
    if (runtime.surface.signal.aborted) return;
    const scene = place.scene ?? this.levels[place.level];
    const { ghost } = runtime.renderer;
    const isSameLevel = scene === runtime.session.scene;
    runtime.open(scene);
    if (ghost && !isSameLevel) ghost.source = undefined;
    const opened = (this.place = { ...place });
    this.#nextAt = this.followed = this.slingshot = undefined;
    runtime.isLoading = true;
    const [code] = await Promise.all([
      isSlingshotGame(scene) ? import('../controls/slingshot.js') : undefined,
      runtime.prepare(scene),
    ]).finally(() => (runtime.isLoading &&= this.place !== opened));
    if (this.place !== opened || runtime.surface.signal.aborted) return;
    this.slingshot = code && new code.Slingshot(runtime);
    this.onLevel?.();
  }

  /** Goes on from the bytes of a save of the open level. */
  restore(bytes: Uint8Array): void {
    const { session, follower } = this.runtime;
    session.run.restore(bytes);
    session.seek(session.run.cursor);
    this.runtime.controls.seats?.adopt();
    follower.open(session.moment);
  }

  /** Plays the level from its start, with the score that it began with. */
  restart(): void {
    const { session, follower, surface } = this.runtime;
    if (surface.signal.aborted) return;
    this.runtime.restart(session.scene);
    session.resume();
    this.#nextAt = undefined;
    if (this.followed) follower.choose(this.followed);
  }

  /** What the player's restart does. It never takes a win away. */
  again(): void {
    const isWon = this.runtime.session.outcome === 'won';
    if (!isWon || this.levels.length === 1) this.restart();
    else if (!this.#hasNext) this.go(FIRST_PLACE);
    else if (this.runtime.session.isPaused) this.#next();
  }

  /** For a change that nobody awaits. A level that cannot start stops the game and says why. */
  go(place: Place): void {
    this.open(place).catch((cause: unknown) =>
      this.runtime.session.fail(
        new FlingboxError(`level ${place.level + 1}: ${messageOf(cause)}`, { cause }),
      ),
    );
  }

  /** Call after each frame. */
  advance(): void {
    const { simulation, outcome, isPaused } = this.runtime.session;
    if ((isPaused && !this.match) || !this.#hasNext || outcome !== 'won') return;
    if (simulation.tick >= (this.#nextAt ??= simulation.tick + CELEBRATION)) this.#next();
  }

  amend(standing: Standing): Standing {
    const { level, score } = this.place;
    return {
      ...standing,
      score: score ? score + (standing.score ?? 0) : standing.score,
      level: this.levels.length > 1 ? { number: level + 1, of: this.levels.length } : undefined,
    };
  }

  get #hasNext(): boolean {
    return this.place.level + 1 < this.levels.length;
  }

  #next(): void {
    this.go({ level: this.place.level + 1, score: this.score });
  }
}
