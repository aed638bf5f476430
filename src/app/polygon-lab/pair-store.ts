import { messageOf } from '../../error.js';
import type { App } from '../app.js';
import { attempt } from '../../dom/attempt.js';
import { claim, type Release } from '../storage/claims.js';
import type { Pair } from './outline.js';
import { isSamePair, readOutlines, type StoredPair, writeOutlines } from './stored-outlines.js';

/** In localStorage it begins the key of each slot. In sessionStorage it holds what this tab shows, for a reload. */
const KEY = 'flingbox-polygon-lab';
const TOPIC = 'outlines';

export type Slot = StoredPair & { key: string };

/** Keeps the lab's outlines in the browser. A tab writes only to a slot that it has claimed, so no tab overwrites another. */
export class PairStore {
  /** What this tab last showed, or else the latest of any tab. */
  readonly first?: Pair;
  /** The slots that are not this tab's, the latest first. */
  others: Slot[] = [];
  #own?: { key: string; claimed: Promise<Release | undefined> };
  #kept?: Pair;
  #hasWarned = false;

  constructor(private readonly app: Pick<App, 'notices' | 'wholePage'>) {
    if (!app.wholePage) return;
    const unreadable = this.#list();
    const shown = readOutlines(attempt(() => sessionStorage.getItem(KEY)) ?? '');
    this.first = (shown ?? this.others.at(0))?.pair;
    if (unreadable && !this.first)
      app.notices.show(
        'warning',
        'The saved outlines are damaged, or from a later version. They are left as they are.',
      );
    window.addEventListener('storage', () => this.#list());
  }

  /** Call it with the outlines as they stand, as often as you like. The first call only says what the lab began with. */
  keep(pair: Pair): void {
    if (pair === this.#kept) return;
    const isChange = !!this.#kept;
    this.#kept = pair;
    if (!this.app.wholePage)
      return isChange ? this.#warn('a sandbox inside a page stores nothing') : undefined;
    try {
      const stored = this.others.find((slot) => isSamePair(slot.pair, pair));
      if (stored) void this.#moveTo(stored);
      else if (isChange) this.#write(pair);
      if (isChange || this.first) sessionStorage.setItem(KEY, writeOutlines(pair));
      this.app.notices.clear(TOPIC);
      this.#hasWarned = false;
    } catch (error) {
      this.#warn(messageOf(error));
    }
  }

  #write(pair: Pair): void {
    if (!this.#own) {
      const key = `${KEY}:${Date.now()}-${Math.random().toString(36).slice(2)}`;
      this.#own = { key, claimed: claim(key) };
    }
    localStorage.setItem(this.#own.key, writeOutlines(pair, Date.now()));
  }

  /** Leaves this tab's slot as it is, and goes on in another unless a tab has it. */
  async #moveTo({ key }: Slot): Promise<void> {
    const pair = this.#kept;
    void this.#own?.claimed.then((release) => release?.());
    this.#own = undefined;
    const claimed = claim(key);
    const release = await claimed;
    if (release && pair === this.#kept) this.#own = { key, claimed };
    else release?.();
    this.#list();
  }

  /** Returns how many slots could not be read. Where storage is blocked there are none, and the first change says so. */
  #list(): number {
    const entries = (attempt(() => Object.entries<string>(localStorage)) ?? []).filter(
      ([key]) => key.startsWith(KEY) && key !== this.#own?.key,
    );
    this.others = entries
      .flatMap(([key, text]) => {
        const stored = readOutlines(text);
        return stored ? [{ ...stored, key }] : [];
      })
      .sort((a, b) => b.savedAt - a.savedAt);
    return entries.length - this.others.length;
  }

  #warn(cause: string): void {
    const text = `These outlines cannot be autosaved here, so a reload loses them: ${cause}`;
    if (!this.#hasWarned) this.app.notices.show('warning', text, undefined, TOPIC);
    this.#hasWarned = true;
  }
}
