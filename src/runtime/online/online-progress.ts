// What `mountGame` does differently with `online`.
import { el, setText } from '../../dom/elements.js';
import { FlingboxError, messageOf } from '../../error.js';
import type { Match } from '../../online/index.js';
import { checkOptions } from '../../options.js';
import type { Scene } from '../../scene/scene.js';
import type { GameOptions } from '../game.js';
import { FIRST_PLACE, type Place, Progress } from '../games/progress.js';
import type { PlainRun } from '../run.js';
import type { Runtime } from '../runtime.js';
import type { Standing } from '../standing.js';
import { enterRoom } from './enter-room.js';
import { OnlinePlay } from './online-play.js';
import { Roster } from './roster.js';

/** In a scene's `data`. How far a game has got travels with its level, so that whoever joins late knows it too. */
const PLACE = 'flingbox:place';

type Room = { address: string; name?: string };

function roomOf({ online, saveAs, from, players = 1 }: GameOptions): Room {
  if (saveAs !== undefined || from)
    throw new FlingboxError(
      `mountGame: online cannot go with ${from ? 'from' : 'saveAs'}, since the room has the game's state`,
    );
  if (players > 1)
    throw new FlingboxError(
      'mountGame: online cannot go with players, since one person plays on each screen',
    );
  if (typeof online === 'string' || online instanceof URL) return { address: String(online) };
  if (!online?.address)
    throw new FlingboxError("mountGame: online must be a room's address, or { address, name }");
  checkOptions("mountGame's online", online, ['address', 'name']);
  return { address: String(online.address), name: online.name };
}

/** The room's scene is played. Only whoever opened the room changes it, and the same calls do nothing for a guest. */
export class OnlineProgress extends Progress {
  readonly #room: Room;
  readonly #roster: Roster;
  readonly #news = el('p', { role: 'status' });
  #play?: OnlinePlay;
  /** Those who wait for a scene that the room has been asked to start. */
  #waiting: ((opened?: Promise<void>) => void)[] = [];
  #isRejoining = false;

  constructor(runtime: Runtime<PlainRun>, levels: readonly Scene[], options: GameOptions) {
    super(runtime, levels);
    const { element, signal } = runtime.surface;
    this.#room = roomOf(options);
    this.#roster = new Roster(signal);
    const list = options.scoreboard !== false && this.#roster.root;
    const company = element.appendChild(el('div', 'fb-company', list, this.#news));
    signal.addEventListener('abort', () => company.remove());
  }

  override open(place: Place): Promise<void> {
    const { match } = this;
    return !match || match.error ? this.#join(place) : this.#ask(match, () => this.#sceneOf(place));
  }

  /** After the match has ended with an error, it joins again. */
  override restart(): void {
    const { match } = this;
    if (match && !match.error) {
      this.runtime.session.resume();
      return void this.#ask(match, () => undefined);
    }
    if (this.#isRejoining) return;
    this.#isRejoining = true;
    this.#join(this.place)
      .catch((error: unknown) => this.#fail(error))
      .finally(() => (this.#isRejoining = false));
  }

  override again(): void {
    if (!this.#waiting.length) super.again();
  }

  override advance(): void {
    const play = this.#play;
    if (!play) return;
    this.#roster.show(play.match);
    setText(this.#news, play.news);
    if (play.match.status === 'playing' && !this.#waiting.length) super.advance();
  }

  override amend(standing: Standing): Standing {
    return { ...super.amend(standing), isGuest: !this.match?.isOpener };
  }

  #sceneOf({ level, score, scene = this.levels.at(level) }: Place): Scene | undefined {
    return scene && (level || score) ? { ...scene, data: { ...scene.data, [PLACE]: [level, score] } } : scene;
  }

  #placeOf(scene: Scene): Place {
    const [level, score] = [scene.data?.[PLACE]].flat();
    const isSound = typeof level === 'number' && level in this.levels && typeof score === 'number';
    return { ...(isSound ? { level, score } : FIRST_PLACE), scene };
  }

  async #join(place: Place): Promise<void> {
    const { address, name } = this.#room;
    const match = await enterRoom(this.runtime, address, { scene: this.#sceneOf(place), name });
    this.#play?.leave();
    this.match = match;
    this.#play = new OnlinePlay(this.runtime, match, (error) => this.#fail(error));
    match.on('status', (status) => status === 'closed' && this.#release());
    match.on('scene', () => {
      const opened = match.scene === this.runtime.session.scene ? this.#startAgain() : this.#show(match);
      this.#release(opened.catch((error: unknown) => this.#fail(error)));
    });
    await this.#show(match);
  }

  async #ask(match: Match, sceneOf: () => Scene | undefined): Promise<void> {
    if (!match.isOpener || match.status === 'closed') return;
    match.load(sceneOf());
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  #release(opened?: Promise<void>): void {
    for (const resolve of this.#waiting.splice(0)) resolve(opened);
  }

  #startAgain(): Promise<void> {
    super.restart();
    this.#play?.lookAtOwnPlayer();
    return Promise.resolve();
  }

  #show({ scene }: Match): Promise<void> {
    const opened = super.open(this.#placeOf(scene));
    this.#play?.lookAtOwnPlayer();
    return opened;
  }

  #fail(cause: unknown): void {
    const error = cause instanceof FlingboxError ? cause : new FlingboxError(messageOf(cause), { cause });
    this.runtime.session.fail(error);
  }
}
