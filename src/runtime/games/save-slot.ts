import { attempt } from '../../dom/attempt.js';
import type { Scene } from '../../scene/scene.js';
import { parseSavedGame, type Resumption, resumptionOf, type SavedGame } from './saved-game.js';

/**
 * One game's place in `localStorage`, which can be written while a page closes, as IndexedDB cannot.
 * Other tabs share it, and it may be full or blocked.
 */
export class SaveSlot {
  readonly #key: string;
  /** What this tab last read or wrote. Anything else is another tab's. */
  #known: string;

  constructor(
    name: string,
    private readonly levels: readonly Scene[],
  ) {
    this.#key = `flingbox-game:${name}`;
    this.#known = this.#text();
  }

  read(): Resumption | undefined {
    const saved = parseSavedGame(this.#text());
    if (saved !== 'newer') return saved && resumptionOf(saved, this.levels);
    console.warn(`${this.#key} was saved by a newer Flingbox. It is kept until the player starts a new game`);
    return undefined;
  }

  /** Another tab's game is replaced only if someone has played here since, and has got as far. */
  write(saved: SavedGame, wasPlayed: boolean): void {
    const text = this.#text();
    if (parseSavedGame(text) === 'newer') return;
    if (text !== this.#known) {
      const theirs = this.read()?.place.level ?? 0;
      if (!wasPlayed || theirs > saved.level + Number(!!saved.won)) return;
    }
    // Where the whole does not fit, the level that was reached still may.
    const lesser = [{}, { save: undefined }, { save: undefined, scene: undefined }];
    for (const cut of lesser) {
      const next = JSON.stringify({ ...saved, ...cut });
      attempt(() => localStorage.setItem(this.#key, next));
      if (this.#text() === next) return void (this.#known = next);
    }
  }

  clear(): void {
    attempt(() => localStorage.removeItem(this.#key));
    this.#known = this.#text();
  }

  #text(): string {
    return attempt(() => localStorage.getItem(this.#key)) ?? '';
  }
}
